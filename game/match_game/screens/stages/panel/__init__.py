"""The Panel game: the tiles or the reveal above, and the panellists and the players along the bottom."""
