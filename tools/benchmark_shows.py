"""Modelled children play Pair and Panel, and write on phones. Exits with status 1 if a goal is missed.

From the project's folder: python -m tools.benchmark_shows
"""

import argparse
import sys
from collections.abc import Iterator
from statistics import median

from game.match_game.flow import Mode
from tools.shows import children, flows, scenes, writers

Figure = tuple[str, bool]  # in words, and whether it meets its goal

_LONGEST_WAIT = 15.0  # seconds
_LONGEST_QUESTION = 25.0  # seconds
_MOST_PRESSES = 6
_SITTINGS = (("Pair", 2, None), ("Panel alone", 1, None), ("Panel for rivals", 2, Mode.PANEL))


def shares(seed: int, shows: int) -> Iterator[Figure]:
    walls = []
    for name, model, least, most in (
        ("read each other three times in ten", children.readers, 0.15, 0.45),
        ("always press one button", children.one_button, 0.0, 0.02),
    ):
        played = flows.play(Mode.SHOW, model, seed, shows)
        share = sum(bool(show[-1].winners) for show in played) / shows
        walls += [state.current for show in played for state in show]
        yield f"A pair who {name} win {share:.1%} of shows", least <= share < most
    played = flows.play(Mode.PANEL, children.knowing_and_random, seed, shows)
    won, level = (sum(show[-1].winners == seats for show in played) / shows for seats in ((0,), (0, 1)))
    yield f"Knowing what is popular wins {won:.1%} of Panel games, and draws {level:.1%}", won >= 0.7
    walls += [state.current for show in played for state in show]
    lacking = sum(map(flows.lacks_a_picture, walls))
    yield f"{lacking} of {len(walls)} walls have a pictureless tile", not lacking


def timings(seed: int, shows: int) -> Iterator[Figure]:
    for game, people, mode in _SITTINGS:
        for little_one in (False, True):
            played = [scenes.play(seed + number, people, little_one, mode) for number in range(shows)]
            name = f"{game}, with a little one" if little_one else game
            for words, met in _timed(played, default=mode is None):
                yield f"{name}: {words}", met


def _timed(played: list[scenes.Show], default: bool) -> Iterator[Figure]:
    minutes = sorted(show.seconds / 60 for show in played)
    in_range = played[0].mode is not Mode.SHOW or 4 <= minutes[0] <= minutes[-1] <= 8
    yield f"{minutes[0]:.1f} to {minutes[-1]:.1f} minutes", in_range
    waits = [wait for show in played for wait in show.waits]
    yield f"longest wait {max(waits):.1f} s, median {median(waits):.1f} s", max(waits) <= _LONGEST_WAIT
    lacking = sum(show.pictureless for show in played)
    yield f"{lacking} of {sum(show.walls for show in played)} walls have a pictureless tile", not lacking
    if default:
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
    parser.add_argument("--shows", type=int, default=2000, help="for each share; 0 leaves these out")
    parser.add_argument("--timed", type=int, default=5, help="shows for each sitting; 0 leaves these out")
    parser.add_argument("--written", type=int, default=5, help="team games on phones; 0 leaves these out")
    args = parser.parse_args()
    missed = 0
    for measure, count in ((shares, args.shows), (timings, args.timed), (writing, args.written)):
        for words, met in measure(args.seed, count) if count else ():
            print(words if met else f"{words}: MISSED", flush=True)
            missed += not met
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
