"""Measures the length and fairness of cube matches, and the opponents. Exits with 1 on a missed goal."""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from statistics import median
from time import thread_time

from game.cubes.computer import best_faces, choose, choose_gently, hint_for
from game.cubes.flow import Options, new_game
from game.cubes.simulate import Player, play_match
from game.party.level import Level
from game.rules.cubes.grid import FACES, SIZE
from game.rules.cubes.helping_hand import STEPS, HelpingHand
from game.rules.cubes.own_line import MIDDLE_SLOT, starting_slot
from game.rules.cubes.view import View
from tools.benchmark_puzzles import puzzle_goals
from tools.benchmark_rivals import rival_goals
from tools.child_models import Move, blocker, builder, little_one, run_made

MOST_MILLISECONDS = 16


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
    seeds, options = Random(seed), Options(secret_sides=secret_sides).helped(HelpingHand(0, step))
    lines, lengths = [], []  # to keep whole matches would add the collector's pauses to the moves' times
    for number in range(matches):
        dealt = new_game(replace(options, starter=number % 2), seeds.getrandbits(64))
        played = play_match(dealt, (first, second))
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
    """From where the cursor starts, round the edges where that is shorter, and then the push."""
    slot, face = move
    last = view.board.last_slots[view.seat]
    start = starting_slot(view.board, MIDDLE_SLOT if last is None else last)
    here, there = divmod(start, SIZE), divmod(slot, SIZE)
    steps = sum(min((a - b) % SIZE, (b - a) % SIZE) for a, b in zip(here, there, strict=True))
    offered = best_faces(view)[slot]
    good_enough = run_made(view, (slot, offered)) >= run_made(view, move)
    turns = 0 if good_enough else min((face - offered) % len(FACES), (offered - face) % len(FACES))
    return steps + turns + 1


Goals = Iterator[tuple[str, bool]]


class Bench:
    """Each row plays what it needs and no more, so any of them can be run alone."""

    def __init__(self, matches: int, seed: int) -> None:
        self.matches, self.seed = matches, seed
        self.play = partial(pairing, matches=matches, seed=seed)
        self._milliseconds: dict[str, list[float]] = {}

    def timed(self, name: str, player: Player) -> Timed:
        """Its moves are held to the time limit."""
        return Timed(name, player, self._milliseconds.setdefault(name, []))

    def level(self, level: Level) -> Timed:
        return self.timed(level.value, partial(choose, level=level))

    def helped(self, step: int, spots: float, opponent: Player) -> float:
        """Returns a little one's share of the lines."""
        child = self.timed(f"spotting {spots:.0%}", partial(little_one, step=step, spots=spots))
        return self.play(child, Timed(opponent.__name__, opponent), step=step).share

    def times(self) -> Goals:
        for name, taken in self._milliseconds.items():
            print(f"{name}: median move {median(taken):.1f} ms, slowest {max(taken):.1f} ms")
            yield f"the time of a move by {name}", max(taken) <= MOST_MILLISECONDS


def picking_at_random(bench: Bench) -> Goals:
    yield "picking at random against a builder", 0.35 <= bench.helped(2, 0, builder) <= 0.6


def spotting(bench: Bench) -> Goals:
    yield "what spotting adds", bench.helped(1, 0.5, builder) - bench.helped(1, 0, builder) >= 0.15


def against_a_blocker(bench: Bench) -> Goals:
    shares = [bench.helped(step, 0.5, blocker) for step in STEPS[1:]]
    yield "spotting against a blocker", any(0.35 <= share <= 0.65 for share in shares)


def equals(bench: Bench) -> Goals:
    counted: list[int] = []

    def counting_builder(view: View, rng: Random) -> Move:
        counted.append(presses(view, move := builder(view, rng)))
        return move

    blocks, hard = Timed("blocker", blocker), bench.level(Level.HARD)
    blockers, hards = bench.play(blocks, blocks), bench.play(hard, hard)
    builders = bench.play(Timed("builder", counting_builder), Timed("builder", builder))
    yield "two blockers", blockers.pushes <= 16 and blockers.past_20 <= 0.25 and blockers.remixed <= 0.04
    yield "hard against hard", hards.pushes <= 30 and hards.remixed <= 0.1
    yield "the starter's share", all(0.4 <= it.starters_share <= 0.6 for it in (blockers, hards, builders))
    print(f"a builder's move: median {median(counted):g} presses")
    yield "a builder's presses", median(counted) <= 3


def levels(bench: Bench) -> Goals:
    easy, medium, hard = map(bench.level, Level)
    builds = Timed("builder", builder)
    yield "easy against a builder", bench.play(easy, builds).share <= 0.4
    for better, worse in ((easy, bench.timed("gentle", choose_gently)), (medium, easy), (hard, medium)):
        figures = bench.play(better, worse)
        yield f"{better.name} against {worse.name}", figures.share >= 0.7 and figures.remixed <= 0.1
    bench.play(bench.timed("hints", lambda view, _: hint_for(view).push), easy)
    bench.play(hard, builds, secret_sides=True)


ROWS: dict[str, Callable[[Bench], Goals]] = {
    "random": picking_at_random,
    "spotting": spotting,
    "blocker": against_a_blocker,
    "equals": equals,
    "levels": levels,
    "rivals": lambda bench: rival_goals(bench.matches, bench.seed),
    "puzzles": lambda bench: puzzle_goals(),
}


def goals(rows: list[str], matches: int, seed: int) -> Goals:
    bench = Bench(matches, seed)
    for row in rows:
        yield from ROWS[row](bench)
    yield from bench.times()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS), help="default: all")
    parser.add_argument("--matches", type=int, default=500, help="for each pairing")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.matches < 1:
        parser.error("--matches must be 1 or more")
    missed = [goal for goal, met in goals(args.rows, args.matches, args.seed) if not met]
    print(f"Missed: {'; '.join(missed)}." if missed else "Every goal is met.")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
