"""The Show: two to six people with one score, who play three rounds for stars and then The Big Match."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.match_game.scoring import Group

PEOPLE = range(2, 7)
ROUNDS = 3  # before The Big Match
HEARTS = 2  # and one more for each star
FEWEST_LAMPS, MOST_LAMPS = 3, 5
LOSSES_FOR_A_LAMP = 2  # running, to take one off


def who_scores(groups: Sequence[Group], leader: int | None, apart: bool) -> tuple[Group, int]:
    """Returns the seats that did well, and how many times they win the round's points.

    Those are the largest match, or the leader's; or, if the aim is to be `apart`, whoever is alone.
    """
    if apart:
        alone = tuple(sorted(group[0] for group in groups if len(group) == 1))
        return alone, len(alone)
    matches = (group for group in groups if len(group) > 1 and (leader is None or leader in group))
    largest = max(matches, key=len, default=())
    return largest, len(largest[1:])


def stars_for(points: int, marks: Sequence[int]) -> int:
    return sum(points >= mark for mark in marks)


def two_who_are_up(people: int, number: int) -> tuple[int, int]:
    """Goes round the couch two at a time. An even number move up one each lap, or no pair would change."""
    lap, first = divmod(2 * (number - 1), people)
    first += 0 if people % 2 else lap
    one, other = sorted((first % people, (first + 1) % people))
    return one, other


@dataclass(frozen=True)
class Finale:
    """How The Big Match stands. Before it begins, it is what the stars so far would start it with."""

    all_hearts: int
    lamps: int  # that must be lit
    lit: int = 0
    misses: int = 0

    @property
    def hearts(self) -> int:
        return self.all_hearts - self.misses

    @property
    def won(self) -> bool:
        return self.lit >= self.lamps

    @property
    def over(self) -> bool:
        return self.won or self.hearts <= 0


def lamps_after(lamps: int, losses: int, won: bool) -> tuple[int, int]:
    """Returns the lamps that the same people play for next, and their losses running at that number."""
    if won:
        return min(MOST_LAMPS, lamps + 1), 0
    if losses + 1 >= LOSSES_FOR_A_LAMP:
        return max(FEWEST_LAMPS, lamps - 1), 0
    return lamps, losses + 1
