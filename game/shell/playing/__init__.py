"""What a game's own screens are built on: set-up, play, help and results."""
