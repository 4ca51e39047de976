"""The lesson for a new player, and the offer of it."""
