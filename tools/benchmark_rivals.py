"""Measures what a rival's tip adds to a builder's share of the lines. Exits with 1 on a missed goal."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from random import Random
from time import thread_time

from game.cubes.computer.habits import BOTTOM_ROW, COLUMNS, DIAGONALS, Lines, has_no_three_touching
from game.cubes.flow import new_game
from game.cubes.rivals import RIVALS, TRAVELLER, Rival
from game.cubes.simulate import Player, play_match
from game.rules.cubes.grid import LINES_THROUGH, SIZE, Run, opposite, other, runs_on
from game.rules.cubes.shields import best_run
from game.rules.cubes.view import View
from tools.child_models import BUILDER_WANDERS, Move, builder, run_made

LEAST_GAIN = 0.1
MOST_MILLISECONDS = 16

Plan = Callable[[View, list[Move]], Move]
"""It is given the legal moves, with the longest runs first."""


def builder_with(plan: Plan, view: View, rng: Random) -> Move:
    """It is the builder, with the same random pushes and the same eye for a five. Only its plan differs."""
    moves = view.board.legal_pushes()
    rng.shuffle(moves)
    if rng.random() < BUILDER_WANDERS:
        return moves[0]
    moves.sort(key=partial(run_made, view), reverse=True)
    return moves[0] if run_made(view, moves[0]) == SIZE else plan(view, moves)


def _runs_made(view: View, move: Move) -> Iterator[Run]:
    (slot, face), side = move, view.board.sides[view.seat]
    character = (view.board.held or ())[face]
    for line in LINES_THROUGH[slot] if side[slot] != character else ():
        yield Run(character, tuple([each for each in line if each == slot or side[each] == character]), line)


def push_in_the_bottom_row(view: View, moves: list[Move]) -> Move:
    """Does so whenever the cube is no use to its best run, but leaves that run's own cubes alone."""
    side = view.board.sides[view.seat]
    best = best_run(side, view.seat)
    own = best.slots if best else ()
    if run_made(view, moves[0]) > max(len(own), 2):
        return moves[0]
    return next((move for move in moves if move[0] in BOTTOM_ROW and move[0] not in own), moves[0])


def build_in(lines: Lines, view: View, moves: list[Move]) -> Move:
    """Takes a run in one of these lines over any other that is only one cube longer."""

    def liking(move: Move) -> float:
        return max((len(run.slots) + 1.5 * (run.line in lines) for run in _runs_made(view, move)), default=0)

    return max(moves, key=liking)


def spend_hammers(view: View, moves: list[Move]) -> Move:
    """Knocks a cube out of the shielded line whenever it can."""
    board, rival, held = view.board, other(view.seat), view.board.held or ()
    shielded = [run for run in runs_on(board.sides[rival]) if run.line == board.shields[rival]]
    blows = (
        (slot, face)
        for run in shielded
        for slot, face in moves
        if slot in run.slots and held[opposite(face)] != run.character
    )
    return next(blows, moves[0])


def leave_a_gap(view: View, moves: list[Move]) -> Move:
    """Among the longest runs it takes one with an empty middle, or else one with no three that touch."""

    def liking(move: Move) -> tuple[int, bool, bool]:
        return max(
            (
                (len(run.slots), run.line[SIZE // 2] not in run.slots, has_no_three_touching(run))
                for run in _runs_made(view, move)
            ),
            default=(0, False, False),
        )

    return max(moves, key=liking)


PLANS: tuple[Plan, ...] = (
    push_in_the_bottom_row,
    partial(build_in, COLUMNS),
    spend_hammers,
    partial(build_in, DIAGONALS),
    leave_a_gap,
)
"""These are what a child is told of each of the first five rivals."""


def share_of_lines(child: Player, rival: Rival, matches: int, seed: int, times: list[float]) -> float:
    """The child starts, as on the journey. The rival's milliseconds for each move are added to `times`."""

    def timed(view: View, rng: Random) -> Move:
        start = thread_time()
        move = rival.push(view, rng)
        times.append((thread_time() - start) * 1000)
        return move

    seeds, lines, pushes = Random(seed), [], []
    for _ in range(matches):
        played = play_match(new_game(rival.options(little_one=False), seeds.getrandbits(64)), (child, timed))
        pushes.append(len(played.pushes))
        if line := played.end.match.line:
            lines.append(line.seat)
    share = lines.count(TRAVELLER) / max(1, len(lines))
    print(
        f"{'builder' if child is builder else 'builder with the tip'} against {rival.player.name}: "
        f"{share:.1%} of the lines; median {sorted(pushes)[matches // 2]} pushes, "
        f"{1 - len(lines) / matches:.1%} remixed",
        flush=True,
    )
    return share


def rival_goals(matches: int, seed: int, rivals: Sequence[Rival] = RIVALS) -> Iterator[tuple[str, bool]]:
    plans, shares, times = dict(zip(RIVALS, PLANS, strict=False)), [], list[float]()
    for rival in rivals:
        shares.append(share_of_lines(builder, rival, matches, seed, times))
        if rival in plans:
            told = share_of_lines(partial(builder_with, plans[rival]), rival, matches, seed, times)
            yield f"using {rival.player.name}'s habit", told - shares[-1] >= LEAST_GAIN
    yield "the rivals' order", all(easier > harder for easier, harder in pairwise(shares))
    print(f"a rival's slowest move: {max(times):.1f} ms")
    yield "the time of a rival's move", max(times) <= MOST_MILLISECONDS


def main() -> int:
    names = [rival.player.name for rival in RIVALS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rivals", nargs="+", choices=names, default=names, help="default: all")
    parser.add_argument("--matches", type=int, default=500, help="for each pairing")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.matches < 1:
        parser.error("--matches must be 1 or more")
    rivals = [rival for rival in RIVALS if rival.player.name in args.rivals]
    missed = [goal for goal, met in rival_goals(args.matches, args.seed, rivals) if not met]
    print(f"Missed: {'; '.join(missed)}." if missed else "Every goal is met.")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
