"""Measures the strength and speed of the computer players at the cubes. Exits with 1 on a missed target."""

import argparse
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from random import Random
from statistics import median
from time import thread_time

from game.cubes.computer import advise, choose
from game.cubes.flow import Options, new_game
from game.cubes.simulate import Player, play_match
from game.party.level import Level
from game.rules.cubes import View, alike

CHILD_WANDERS = 0.25
LEAST_SHARE_OF_THE_BETTER_LEVEL = 0.7
MOST_REMIXED = 0.1
MOST_SHARE_AGAINST_A_CHILD = 0.4
MOST_MILLISECONDS = 50


def child(view: View, rng: Random) -> tuple[int, int]:
    """Makes the longest run that it can on its own side, and sometimes pushes at random."""
    side, held, pushes = view.board.sides[view.seat], view.board.held or (), view.board.legal_pushes()
    rng.shuffle(pushes)
    if rng.random() < CHILD_WANDERS:
        return pushes[0]

    def run(push: tuple[int, int]) -> int:
        slot, face = push
        return 0 if side[slot] == held[face] else max(alike(side, slot, held[face]))

    return max(pushes, key=run)


@dataclass
class Timed:
    """A player whose moves are timed in processor time, which other programs do not add to."""

    name: str
    player: Player
    milliseconds: list[float] = field(default_factory=list)

    def __call__(self, view: View, rng: Random) -> tuple[int, int]:
        start = thread_time()
        move = self.player(view, rng)
        self.milliseconds.append((thread_time() - start) * 1000)
        return move


def pairing(first: Timed, second: Timed, matches: int, seed: int) -> tuple[float, float]:
    """Prints and returns the first player's share of the lines, and the share of matches remixed."""
    seeds, lines, lengths = Random(seed), Counter[int | None](), []
    for number in range(matches):
        played = play_match(new_game(Options(starter=number % 2), seeds.getrandbits(64)), (first, second))
        line = played.end.match.line
        lines[line.seat if line else None] += 1
        lengths.append(len(played.pushes))
    share, remixed = lines[0] / max(1, lines[0] + lines[1]), lines[None] / matches
    print(
        f"{first.name} against {second.name}: {share:.1%} of the lines, {remixed:.1%} remixed, "
        f"median {median(lengths):g} pushes"
    )
    return share, remixed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=500, help="for each pairing")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.matches < 1:
        parser.error("--matches must be 1 or more")
    play = partial(pairing, matches=args.matches, seed=args.seed)
    easy, medium, hard = (Timed(level.value, partial(choose, level=level)) for level in Level)
    hints = Timed("hints", lambda view, _: advise(view))

    met = [play(easy, Timed("child", child))[0] <= MOST_SHARE_AGAINST_A_CHILD]
    for better, worse in ((medium, easy), (hard, medium)):
        share, remixed = play(better, worse)
        met.append(share >= LEAST_SHARE_OF_THE_BETTER_LEVEL and remixed <= MOST_REMIXED)
    play(hints, easy)
    for timed in (easy, medium, hard, hints):
        slowest = max(timed.milliseconds)
        print(f"{timed.name}: median move {median(timed.milliseconds):.1f} ms, slowest {slowest:.1f} ms")
        met.append(slowest <= MOST_MILLISECONDS)
    print("Every target is met." if all(met) else "A target is missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
