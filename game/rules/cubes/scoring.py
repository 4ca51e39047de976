"""What a line is worth once the cards are turned over."""

from dataclasses import dataclass
from enum import Enum

from game.rules.cubes.grid import other
from game.rules.cubes.match import Cards, Line

TOURNAMENT_TARGETS = (5, 6)


class Outcome(Enum):
    OWN_CARD = "own card"
    SNATCH = "snatch"
    NOBODYS_CARD = "nobody's card"


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Outcome
    scorer: int
    points: int


def score(line: Line, cards: tuple[Cards, Cards], *, tournament: bool) -> Result:
    """The winner of a single game has one point."""
    for_a_card = 2 if tournament else 1
    if line.character in cards[line.seat]:
        return Result(Outcome.OWN_CARD, line.seat, for_a_card)
    if line.character in cards[other(line.seat)]:
        return Result(Outcome.SNATCH, other(line.seat), for_a_card)
    return Result(Outcome.NOBODYS_CARD, line.seat, 1)
