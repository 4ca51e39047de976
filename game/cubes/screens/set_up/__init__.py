"""Before a game: who plays, by which rules, and on which stage."""
