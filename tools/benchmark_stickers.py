"""Modelled households fill the sticker album, evening by evening. Exits with status 1 if a goal is missed.

From the project's folder: python -m tools.benchmark_stickers
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from random import Random
from statistics import median_low

from game.cubes import flow as cubes
from game.cubes.simulate import play_match
from game.cubes.stages import find_stage
from game.match_game.flow import Mode, pictures_won
from game.party.stickers import Stickers
from game.rules.cubes.grid import SEATS
from game.rules.match_game.show import FEWEST_LAMPS, lamps_after
from game.rules.stickers.page import Reward, RewardKind, Sticker
from game.rules.stickers.pages import PAGES
from tools.child_models import builder
from tools.shows import children, flows

Figure = tuple[str, bool]  # in words, and whether it meets its goal

EVENINGS = 20
_FIRST_EVENINGS = 10
_SHOWS, _CUBE_GAMES = 2, 3  # each evening
_LEAST_LEFT = 1 / 5
_REWARDS = sum(len(page.rewards) for page in PAGES)
_CHILDREN = (("read each other", children.readers, 8), ("pick at random", children.at_random, 6))


@dataclass(frozen=True)
class Evening:
    stickers: int  # in the album at bedtime
    rewards: tuple[Reward, ...]  # earned that evening


def lined_up(chance: Random) -> int:
    """Plays one game of cubes, dealing again after a remix, and returns which of the fifteen was won."""
    deals = (cubes.new_game(cubes.Options(), chance.getrandbits(32)) for _ in count())
    won = (cubes.character_won(play_match(deal, (builder, builder)).end, SEATS) for deal in deals)
    return next(character for character in won if character is not None)


def household(model: children.Model, fives: Sequence[int], chance: Random) -> Iterator[Evening]:
    """It has an evening for every three of `fives`, and puts its newest cube set on the cubes."""
    stickers, lamps, losses = Stickers(None), FEWEST_LAMPS, 0
    family = flows.Household(model, chance, stickers=stickers)
    on_cubes = tuple(Sticker(str(each.picture), each.name) for each in find_stage(None).characters)
    for first in range(0, len(fives), _CUBE_GAMES):
        rewards: list[Reward] = []
        for _ in range(_SHOWS):
            show = family.play(Mode.SHOW, lamps)
            lamps, losses = lamps_after(lamps, losses, bool(show[-1].winners))
            rewards += stickers.keep(Sticker(won.picture) for it in show for won in pictures_won(it)).rewards
        rewards += stickers.keep(on_cubes[five] for five in fives[first : first + _CUBE_GAMES]).rewards
        for reward in (each for each in rewards if each.kind is RewardKind.CUBE_SET):
            on_cubes = next(page for page in PAGES if page.key == reward.key).cube_set
        yield Evening(len(stickers.all), tuple(rewards))


def figures(households: Sequence[Sequence[Evening]], least_rewarded: int) -> Iterator[Figure]:
    """A goal is for the median household."""
    rewarded = [sum(bool(it.rewards) for it in evenings[:_FIRST_EVENINGS]) for evenings in households]
    words = f"evenings with a reward, of the first {_FIRST_EVENINGS}: {_spread(rewarded)}"
    yield words, median_low(rewarded) >= least_rewarded
    left = [_REWARDS - sum(len(it.rewards) for it in evenings) for evenings in households]
    words = f"rewards of {_REWARDS} still to earn after {EVENINGS} evenings: {_spread(left)}"
    yield words, median_low(left) >= _LEAST_LEFT * _REWARDS
    for number in (1, 5, EVENINGS):
        stickers = [evenings[number - 1].stickers for evenings in households]
        yield f"stickers after evening {number}: {_spread(stickers)}", True
    for kind, name in ((RewardKind.CUBE_SET, "cube set"), (RewardKind.STUDIO, "studio")):
        yield f"evening of the first {name}: {_spread([_first(kind, it) for it in households])}", True


def _first(kind: RewardKind, evenings: Sequence[Evening]) -> int:
    """If none was earned, it gives the evening after the last."""
    numbers = (n for n, it in enumerate(evenings, 1) if any(reward.kind is kind for reward in it.rewards))
    return next(numbers, len(evenings) + 1)


def _spread(values: Sequence[int]) -> str:
    return f"{median_low(values)} ({min(values)} to {max(values)})"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--households", type=int, default=9, help="for each kind of children")
    args = parser.parse_args()
    chance, missed = Random(args.seed), 0
    # The cubes are slow to play and take no notice of their pictures, so the households share their games.
    fives = [lined_up(chance) for _ in range(EVENINGS * _CUBE_GAMES)]
    for name, model, least_rewarded in _CHILDREN:
        print(f"Children who {name}, as the median household (and the least to the most):")
        orders = (chance.sample(fives, len(fives)) for _ in range(args.households))
        for words, met in figures([list(household(model, it, chance)) for it in orders], least_rewarded):
            print(f"  {words}" if met else f"  {words}: MISSED", flush=True)
            missed += not met
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
