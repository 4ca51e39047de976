"""The choice of game, the saved games and the invitation to phones."""
