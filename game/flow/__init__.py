"""A game's phases from deal to winner: step(state, action) gives a new state and events."""
