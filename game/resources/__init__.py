"""Finds and reads pictures and other files that come with the game."""
