"""Chain puzzles: the cube that a push knocks out is the next to go in, and five alike solve it."""
