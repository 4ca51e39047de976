"""Modelled children play the house games and the team game, and write on phones.

It exits with status 1 if a goal is missed. From the project's folder: python -m tools.benchmark_shows
"""

import argparse
import sys
from collections.abc import Iterator
from random import Random
from statistics import median
from typing import NamedTuple

from game.match_game.flow import Mode, stars_of
from game.rules.match_game.show import FEWEST_LAMPS, MOST_LAMPS, PEOPLE
from tools.shows import children, flows, panel, scenes, teams, writers

Figure = tuple[str, bool]  # in words, and whether it meets its goal

_LONGEST_QUESTION = 25.0  # seconds
_MOST_PRESSES = 6
_CHILDREN = (  # and the least and most of their shows that they should win
    ("pick at random", children.at_random, 0.05, 0.15),
    ("press one button", children.one_button, 0.05, 0.15),
    ("read each other", children.readers, 0.5, 0.7),
)


class Couch(NamedTuple):
    name: str
    pads: int
    longest_wait: float  # seconds
    most_minutes: int | None = None
    little_one: bool = False
    mode: Mode | None = None  # with none, they play what is offered
    sharers: int = 0


_COUCHES = (
    *(Couch(f"The Show for {people}", people, 10, 8) for people in (2, 3, 4)),
    Couch("The Show for 5", 5, 10, 10),
    Couch("The Show for 6", 6, 10, 10, mode=Mode.SHOW),
    Couch("The Show for 2, with a little one", 2, 10, 8, little_one=True),
    Couch("The Show for 4 on two pads", 2, 20, 8, sharers=2),
    Couch("Panel alone", 1, 15),
    Couch("Panel alone, with a little one", 1, 15, little_one=True),
    Couch("Panel for rivals", 2, 15, mode=Mode.PANEL),
    Couch("Panel for rivals, with a little one", 2, 15, little_one=True, mode=Mode.PANEL),
)


def shares(seed: int, shows: int) -> Iterator[Figure]:
    for people in PEOPLE:
        for name, model, least, most in _CHILDREN:
            words, won = _shows_won(flows.Household(model, Random(seed), people), FEWEST_LAMPS, shows)
            yield f"{people} who {name} {words}", least <= won <= most
    for lamps in range(FEWEST_LAMPS + 1, MOST_LAMPS + 1):
        words, _ = _shows_won(flows.Household(children.readers, Random(seed)), lamps, shows)
        yield f"With {lamps} lamps, 2 who read each other {words}", True


def _shows_won(household: flows.Household, lamps: int, shows: int) -> tuple[str, float]:
    ends = [household.play(Mode.SHOW, lamps)[-1] for _ in range(shows)]
    won = sum(bool(end.winners) for end in ends) / shows
    stars = ", ".join(f"{sum(stars_of(end) > star for end in ends) / shows:.0%}" for star in range(3))
    return f"win {won:.0%} of shows, and reach the stars in {stars}", won


def timings(seed: int, shows: int) -> Iterator[Figure]:
    for couch in _COUCHES:
        # Each couch has seeds of its own, so that between them they play many different rounds.
        seeds = (seed + _COUCHES.index(couch) * shows + number for number in range(shows))
        played = [
            scenes.play(each, couch.pads, couch.little_one, couch.mode, couch.sharers) for each in seeds
        ]
        for words, met in _timed(played, couch):
            yield f"{couch.name}: {words}", met


def _timed(played: list[scenes.Show], couch: Couch) -> Iterator[Figure]:
    minutes = sorted(show.seconds / 60 for show in played)
    in_range = couch.most_minutes is None or 4 <= minutes[0] <= minutes[-1] <= couch.most_minutes
    yield f"{minutes[0]:.1f} to {minutes[-1]:.1f} minutes", in_range
    waits = [wait for show in played for wait in show.waits]
    yield f"longest wait {max(waits):.1f} s, median {median(waits):.1f} s", max(waits) <= couch.longest_wait
    lacking = sum(show.pictureless for show in played)
    yield f"{lacking} of {sum(show.walls for show in played)} walls have a pictureless tile", not lacking
    if couch.mode is None:
        presses = max(show.presses for show in played)
        yield f"at most {presses} presses each, the first pick included", presses <= _MOST_PRESSES
    if unrecorded := sorted({line for show in played for line in show.unrecorded}):
        yield f"{len(unrecorded)} lines have no clip and took no time, such as {unrecorded[0]!r}", False


def writing(seed: int, games: int) -> Iterator[Figure]:
    seconds = [each for number in range(games) for each in writers.play(seed + number)]
    words = f"longest of {len(seconds)} questions {max(seconds):.1f} s, median {median(seconds):.1f} s"
    yield f"Six writers on phones: {words}", max(seconds) <= _LONGEST_QUESTION


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--shows", type=int, default=500, help="for each share; 0 leaves these out")
    parser.add_argument("--timed", type=int, default=3, help="shows for each sitting; 0 leaves these out")
    parser.add_argument("--panels", type=int, default=2000, help="games for the medals; 0 leaves these out")
    parser.add_argument("--teams", type=int, default=3, help="team games for each row; 0 leaves these out")
    parser.add_argument("--written", type=int, default=5, help="team games on phones; 0 leaves these out")
    args = parser.parse_args()
    missed = 0
    for measure, count in (
        (shares, args.shows),
        (panel.figures, args.panels),
        (timings, args.timed),
        (teams.figures, args.teams),
        (writing, args.written),
    ):
        for words, met in measure(args.seed, count) if count else ():
            print(words if met else f"{words}: MISSED", flush=True)
            missed += not met
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
