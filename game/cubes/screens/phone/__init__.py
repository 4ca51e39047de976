"""A seat's own side of the rack, on its player's phone."""
