"""The journey's puzzles, as `tools/make_puzzles.py` wrote them."""

from functools import cache

import msgspec

from game.paths import LEVELS
from game.rules.puzzles.puzzle import Puzzle

PATH = LEVELS / "puzzles.json"


@cache
def journey_puzzles() -> tuple[Puzzle, ...]:
    return msgspec.json.decode(PATH.read_bytes(), type=tuple[Puzzle, ...])
