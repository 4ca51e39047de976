"""The title screen, and what only it leads to."""
