"""The journey with no display: its stops, and how far each player has come."""
