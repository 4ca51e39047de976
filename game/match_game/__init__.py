"""The Match Game: its registration, flow, computer players, decks and screens."""
