"""Measures the length and fairness of cube matches, and the opponents. Exits with 1 on a missed goal."""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from random import Random
from statistics import median
from time import thread_time

from game.cubes.computer import advise, best_faces, choose, choose_gently
from game.cubes.flow import Options, new_game
from game.cubes.simulate import Player, play_match
from game.party.level import Level
from game.rules.cubes.grid import FACES, SIZE
from game.rules.cubes.helping_hand import STEPS, HelpingHand
from game.rules.cubes.view import View
from tools.benchmark_rivals import rival_goals
from tools.child_models import Move, blocker, builder, run_made, small_child

MOST_MILLISECONDS = 16
_MIDDLE = 12


@dataclass
class Timed:
    """A player whose moves are timed in processor time, which other programs do not add to."""

    name: str
    player: Player
    milliseconds: list[float] = field(default_factory=list)

    def __call__(self, view: View, rng: Random) -> Move:
        start = thread_time()
        move = self.player(view, rng)
        self.milliseconds.append((thread_time() - start) * 1000)
        return move


@dataclass(frozen=True)
class Figures:
    share: float  # the first player's, of the lines
    starters_share: float
    pushes: float
    past_20: float
    remixed: float


def pairing(
    first: Timed, second: Timed, matches: int, seed: int, step: int = 0, secret_sides: bool = False
) -> Figures:
    """The players take turns to start, and the first has the helping hand."""
    seeds, hand = Random(seed), HelpingHand(0, step)
    options = partial(Options, hammers=hand.hammers, guided=hand.guided, secret_sides=secret_sides)
    lines, lengths = [], []  # to keep whole matches would add the collector's pauses to the moves' times
    for number in range(matches):
        played = play_match(new_game(options(starter=number % 2), seeds.getrandbits(64)), (first, second))
        lengths.append(len(played.pushes))
        if line := played.end.match.line:
            lines.append((line.seat, played.dealt.starter))
    figures = Figures(
        sum(seat == 0 for seat, _ in lines) / max(1, len(lines)),
        sum(seat == starter for seat, starter in lines) / max(1, len(lines)),
        median(lengths),
        sum(length > 20 for length in lengths) / matches,
        1 - len(lines) / matches,
    )
    print(
        f"{first.name} against {second.name}, {'secret sides' if secret_sides else f'step {step}'}: "
        f"{figures.share:.1%} of the lines, the starter {figures.starters_share:.1%}; "
        f"median {figures.pushes:g} pushes, {figures.past_20:.1%} past 20, {figures.remixed:.1%} remixed"
    )
    return figures


def presses(view: View, move: Move) -> int:
    """From the player's last slot, round the edges where that is shorter, and then the push."""
    slot, face = move
    last = view.board.last_slots[view.seat]
    here, there = divmod(_MIDDLE if last is None else last, SIZE), divmod(slot, SIZE)
    steps = sum(min((a - b) % SIZE, (b - a) % SIZE) for a, b in zip(here, there, strict=True))
    offered = best_faces(view)[slot]
    good_enough = run_made(view, (slot, offered)) >= run_made(view, move)
    turns = 0 if good_enough else min((face - offered) % len(FACES), (offered - face) % len(FACES))
    return steps + turns + 1


def goals(matches: int, seed: int) -> Iterator[tuple[str, bool]]:
    play = partial(pairing, matches=matches, seed=seed)
    easy, medium, hard = (Timed(level.value, partial(choose, level=level)) for level in Level)
    gentle, hints = Timed("gentle", choose_gently), Timed("hints", lambda view, _: advise(view))
    small, builds, blocks = (
        Timed("small child", small_child),
        Timed("builder", builder),
        Timed("blocker", blocker),
    )
    counted: list[int] = []

    def counting_builder(view: View, rng: Random) -> Move:
        counted.append(presses(view, move := builder(view, rng)))
        return move

    equals = [play(blocks, blocks), play(hard, hard), play(Timed("builder", counting_builder), builds)]
    blockers, hards, _ = equals
    yield "two blockers", blockers.pushes <= 16 and blockers.past_20 <= 0.25 and blockers.remixed <= 0.04
    yield "hard against hard", hards.pushes <= 30 and hards.remixed <= 0.1
    yield "the starter's share", all(0.4 <= each.starters_share <= 0.6 for each in equals)
    print(f"a builder's move: median {median(counted):g} presses")
    yield "a builder's presses", median(counted) <= 3
    for weaker, stronger in ((small, builds), (small, blocks), (builds, blocks)):
        shares = [play(weaker, stronger, step=step).share for step in STEPS]
        fair = any(0.35 <= share <= 0.65 for share in shares) and max(shares) <= 0.8
        yield f"{weaker.name} against {stronger.name}", fair
    yield "easy against a builder", play(easy, builds).share <= 0.4
    for better, worse in ((easy, gentle), (medium, easy), (hard, medium)):
        figures = play(better, worse)
        yield f"{better.name} against {worse.name}", figures.share >= 0.7 and figures.remixed <= 0.1
    play(hints, easy)
    play(hard, builds, secret_sides=True)
    for timed in (gentle, easy, medium, hard, hints):
        slowest = max(timed.milliseconds)
        print(f"{timed.name}: median move {median(timed.milliseconds):.1f} ms, slowest {slowest:.1f} ms")
        yield f"the time of a move by {timed.name}", slowest <= MOST_MILLISECONDS
    yield from rival_goals(matches, seed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=500, help="for each pairing")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.matches < 1:
        parser.error("--matches must be 1 or more")
    missed = [goal for goal, met in goals(args.matches, args.seed) if not met]
    print(f"Missed: {'; '.join(missed)}." if missed else "Every goal is met.")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
