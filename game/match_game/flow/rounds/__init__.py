"""The rounds of which the ways to play are made. `round.py` says what one is."""
