"""The screens before a game: its options, the editions and the barred words."""
