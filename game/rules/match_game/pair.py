"""The Pair game: two people, four rounds and one score."""

from dataclasses import dataclass
from enum import Enum

STARS_AT = (30, 70, 100)
WINNING_SCORE = 100
QUICK_FIRE_SECONDS = 6.0


class PairRound(Enum):
    THINK_ALIKE = "think alike"
    ABOUT_YOU = "about you"
    QUICK_FIRE = "quick fire"
    BIG_MATCH = "big match"


@dataclass(frozen=True)
class Go:
    """One question of the show, or one try at its last."""

    round: PairRound
    number: int  # in its round, from 1
    of: int
    tiles: int
    points: int

    @property
    def about(self) -> int | None:
        """The seat that picks what is true, while the other guesses."""
        return (self.number - 1) % 2 if self.round is PairRound.ABOUT_YOU else None


GOES = tuple(
    Go(each, number, len(points), tiles, worth)
    for each, tiles, points in (
        (PairRound.THINK_ALIKE, 4, (10,) * 4),
        (PairRound.ABOUT_YOU, 4, (10,) * 4),
        (PairRound.QUICK_FIRE, 2, (5,) * 8),
        (PairRound.BIG_MATCH, 8, (30, 20, 10)),
    )
    for number, worth in enumerate(points, 1)
)


def stars(score: int) -> int:
    return sum(score >= needed for needed in STARS_AT)


def is_over(played: int, matched: bool) -> bool:
    """After this many goes, of which the last was or was not a match."""
    return played >= len(GOES) or (played > 0 and matched and GOES[played - 1].round is PairRound.BIG_MATCH)
