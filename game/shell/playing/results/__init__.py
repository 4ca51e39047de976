"""The end of a game, in the place where it was played. A game says how it went in an `Outcome`."""

from game.shell.playing.results.outcome import BESIDE_PODIUM, Haul, Outcome, Standing
from game.shell.playing.results.screen import Results

__all__ = ["BESIDE_PODIUM", "Haul", "Outcome", "Results", "Standing"]
