"""Where the Show's three stars are on the meter. They are worked out from the odds of its rounds."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from game.rules.match_game.scoring import Group
from game.rules.match_game.show import who_scores

READING = 0.3  # how often somebody who reads the others knows what the first of them will pick
# For each star: how well the players read each other, and how often such players reach it.
_STARS = ((0.0, 3 / 4), (READING, 2 / 3), (READING, 1 / 5))

Odds = dict[int, float]  # the chance of each number of points


@dataclass(frozen=True)
class Stakes:
    """All of a round that its odds depend on."""

    questions: int
    choices: int
    points: int
    has_leader: bool = False
    apart: bool = False


@cache
def marks_for(rounds: tuple[Stakes, ...], people: int) -> tuple[int, ...]:
    """Each is the score, above the mark before it, that is reached most nearly as often as it should be."""
    marks = [0]
    for reading, share in _STARS:
        odds = odds_of(rounds, people, reading)
        reached = {mark: sum(odds[points] for points in odds if points >= mark) for mark in odds}
        higher = ((abs(reached[mark] - share), mark) for mark in odds if mark > marks[-1])
        marks.append(min(higher, default=(0.0, marks[-1] + 1))[1])
    return tuple(marks[1:])


def odds_of(rounds: tuple[Stakes, ...], people: int, reading: float) -> Odds:
    total = {0: 1.0}
    for each in rounds:
        question: Odds = defaultdict(float)
        for groups, chance in _ways_to_answer(each, people, reading).items():
            _, times = who_scores(groups, 0 if each.has_leader else None, each.apart)
            question[times * each.points] += chance
        for _ in range(each.questions):
            total = _added(total, question)
    return total


def _added(one: Odds, other: Odds) -> Odds:
    both: Odds = defaultdict(float)
    for points, chance in one.items():
        for more, its_chance in other.items():
            both[points + more] += chance * its_chance
    return dict(both)


def _ways_to_answer(stakes: Stakes, people: int, reading: float) -> dict[tuple[Group, ...], float]:
    """Gives the chance of each way that the players can fall into groups.

    Whoever knows what the first will pick copies it, or keeps off it if the aim is to be apart.
    """
    copies = (1 - reading) / stakes.choices + (0 if stakes.apart else reading)
    chances = [copies, *[(1 - copies) / (stakes.choices - 1)] * (stakes.choices - 1)]
    ways: dict[tuple[Group, ...], float] = {((0,),): 1.0}
    for seat in range(1, people):
        before, ways = ways, defaultdict(float)
        for groups, so_far in before.items():
            for at, chance in enumerate(chances):
                theirs = (*groups[at], seat) if at < len(groups) else (seat,)
                ways[(*groups[:at], theirs, *groups[at + 1 :])] += so_far * chance
    return ways
