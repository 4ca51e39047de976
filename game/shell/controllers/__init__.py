"""Testing pads, setting them up and changing their buttons."""
