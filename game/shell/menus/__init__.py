"""The choice of game, the settings and the trophy shelf."""
