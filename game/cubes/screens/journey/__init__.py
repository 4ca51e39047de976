"""The map of the journey, a land at a time."""
