"""A chain puzzle in play, on the same rack as a match."""
