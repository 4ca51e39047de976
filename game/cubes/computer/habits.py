"""The rivals' habits: what each lets a rival do, and which pushes show it or turn it against them.

`before` and `after` are the board on either side of one push.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.cubes.computer.reading import Option
from game.rules.cubes.board import Board
from game.rules.cubes.grid import LINES, SIZE, Run, other, runs_on
from game.rules.cubes.view import View

Lines = tuple[tuple[int, ...], ...]

ROWS, COLUMNS, DIAGONALS = LINES[:SIZE], LINES[SIZE : 2 * SIZE], LINES[2 * SIZE :]
BOTTOM_ROW = ROWS[-1]
UPSET_BY_A_HAMMER = 0.2


class Habit:
    @property
    def builds(self) -> Lines:
        """These are the lines in which it collects a run."""
        return LINES

    def allowed(self, view: View, pushes: list[Option]) -> list[Option]:
        raise NotImplementedError

    def runs_to_block(self, view: View) -> Sequence[Run]:
        return ()

    def upset(self, view: View) -> float:
        """Returns the chance that it is too upset to aim this push."""
        return 0

    def is_shown_by(self, before: Board, after: Board) -> bool:
        """Whether the rival's push is a plain example of the habit."""
        raise NotImplementedError

    def is_used_by(self, before: Board, after: Board) -> bool:
        """Whether the other player's push catches the rival out."""
        raise NotImplementedError


class KeepsToTheBottomRow(Habit):
    """It hides for a turn whenever the other player pushes there."""

    @property
    def builds(self) -> Lines:
        return (BOTTOM_ROW,)

    def allowed(self, view: View, pushes: list[Option]) -> list[Option]:
        return [option for option in pushes if option.slot in BOTTOM_ROW]

    def upset(self, view: View) -> float:
        return view.board.last_slots[other(view.seat)] in BOTTOM_ROW

    def is_shown_by(self, before: Board, after: Board) -> bool:
        return any(run.line == BOTTOM_ROW for run in _grown(before, after))

    def is_used_by(self, before: Board, after: Board) -> bool:
        return after.last_slots[before.turn] in BOTTOM_ROW


@dataclass(frozen=True)
class SparesSomeRuns(Habit):
    """It blocks the other player's runs, but never pushes into the line of one that it `spares`."""

    spares: Callable[[Run], bool]

    def allowed(self, view: View, pushes: list[Option]) -> list[Option]:
        runs = runs_on(view.board.sides[other(view.seat)])
        spared = {slot for run in runs if self.spares(run) for slot in run.line}
        return [option for option in pushes if option.slot not in spared]

    def runs_to_block(self, view: View) -> Sequence[Run]:
        return [run for run in runs_on(view.board.sides[other(view.seat)]) if not self.spares(run)]

    def is_shown_by(self, before: Board, after: Board) -> bool:
        return any(not self.spares(run) for run in _broken(before, after))

    def is_used_by(self, before: Board, after: Board) -> bool:
        return any(map(self.spares, _grown(before, after)))


class LovesDiagonals(SparesSomeRuns):
    """It builds nothing else, and cannot bear to spoil the other player's."""

    def __init__(self) -> None:
        super().__init__(lambda run: run.line in DIAGONALS)

    @property
    def builds(self) -> Lines:
        return DIAGONALS

    def is_shown_by(self, before: Board, after: Board) -> bool:
        return any(run.line in DIAGONALS for run in _grown(before, after))


class HoardsHammers(Habit):
    """It spends none, and is more upset by each that the other player spends."""

    def allowed(self, view: View, pushes: list[Option]) -> list[Option]:
        return [option for option in pushes if not option.hammer]

    def upset(self, view: View) -> float:
        return UPSET_BY_A_HAMMER * view.board.hammers_spent[other(view.seat)]

    def is_shown_by(self, before: Board, after: Board) -> bool:
        return bool(before.shields[other(before.turn)] and after.hammers(before.turn))

    def is_used_by(self, before: Board, after: Board) -> bool:
        return after.hammers_spent != before.hammers_spent


class PecksAtOneLine(Habit):
    """It pushes only into its best line, which gives that line away even with Secret sides."""

    def allowed(self, view: View, pushes: list[Option]) -> list[Option]:
        gaps = _gaps(view.board, view.seat)
        return [option for option in pushes if option.slot in gaps and (option.ending or option.near >= 0)]

    def is_shown_by(self, before: Board, after: Board) -> bool:
        return after.last_slots[before.turn] in _gaps(before, before.turn)

    def is_used_by(self, before: Board, after: Board) -> bool:
        return any(run in _longest_runs(before, after.turn) for run in _broken(before, after))


def is_a_column(run: Run) -> bool:
    return run.line in COLUMNS


def has_no_three_touching(run: Run) -> bool:
    return not any(set(run.line[start : start + 3]) <= set(run.slots) for start in range(SIZE - 2))


def _longest_runs(board: Board, seat: int) -> list[Run]:
    runs = runs_on(board.sides[seat])
    return [run for run in runs if len(run.slots) == max(len(each.slots) for each in runs)]


def _gaps(board: Board, seat: int) -> set[int]:
    return {slot for run in _longest_runs(board, seat) for slot in run.line if slot not in run.slots}


def _grown(before: Board, after: Board) -> list[Run]:
    """Lists the pusher's runs to which the push added a cube."""
    seat = before.turn
    slot, earlier = after.last_slots[seat], runs_on(before.sides[seat])
    return [run for run in runs_on(after.sides[seat]) if slot in run.slots and run not in earlier]


def _broken(before: Board, after: Board) -> list[Run]:
    """Lists the other player's runs from which the push took a cube."""
    slot, left = after.last_slots[before.turn], runs_on(after.sides[after.turn])
    return [run for run in runs_on(before.sides[after.turn]) if slot in run.slots and run not in left]
