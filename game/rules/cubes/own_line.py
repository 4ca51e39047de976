"""What keeps the player who holds the cube from wrecking their own line. It reads only their own side."""

from collections.abc import Sequence

from game.rules.cubes.board import Board
from game.rules.cubes.grid import SIZE, SLOTS, Run, completes_line, runs_on
from game.rules.cubes.shields import best_run

MIDDLE_SLOT = SLOTS[len(SLOTS) // 2]


def best_runs(board: Board) -> list[Run]:
    """Returns their best line, and any other four."""
    side = board.sides[board.turn]
    best = best_run(side, board.turn, board.shields[board.turn])
    return [run for run in runs_on(side) if run == best or len(run.slots) == SIZE - 1]


def four_broken(board: Board, slot: int, face: int) -> Run | None:
    """Returns a four of theirs that this push would break. A push that makes five breaks none."""
    side, character = board.sides[board.turn], (board.held or ())[face]
    if character == side[slot] or completes_line(side, slot, character):
        return None
    return next((run for run in runs_on(side, SIZE - 1) if slot in run.slots), None)


def starting_slot(board: Board, last: int) -> int:
    """Returns the slot nearest to `last` that is off their best line, and is neither locked nor shielded."""
    seat = board.turn
    own = {slot for run in best_runs(board) for slot in run.line}
    barred = {*board.locks(seat), *(slot for slot in SLOTS if board.needs_hammer(seat, slot))}
    return min(
        SLOTS, key=lambda slot: (slot in own, slot in barred, _steps(slot, last), _steps(slot, MIDDLE_SLOT))
    )


def starts_among(board: Board, lit: Sequence[int]) -> Sequence[int]:
    """Leaves out a lit slot that holds a cube of their best line, as one that makes five across it may."""
    own = {slot for run in best_runs(board) for slot in run.slots}
    return [slot for slot in lit if slot not in own] or lit


def _steps(start: int, end: int) -> int:
    return sum(abs(a - b) for a, b in zip(divmod(start, SIZE), divmod(end, SIZE), strict=True))
