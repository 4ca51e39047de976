"""Computer players. Each is given one player's view, never the whole state."""
