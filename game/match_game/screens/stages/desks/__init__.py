"""The stage of the printed games: a desk for each player, with pegs or chips."""
