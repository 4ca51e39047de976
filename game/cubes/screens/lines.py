"""Marks what matters on one side: its owner's best line, a shield, stuck fours and a locked cube."""

from game.cubes.screens.grid import Grid
from game.cubes.screens.marks import LOCK_PICTURES, locks_on, paint_badge
from game.rules.cubes.board import Board, Lock
from game.rules.cubes.shields import best_run
from game.ui.painter import Painter
from game.ui.palette import SIDES


def paint_lines(paint: Painter, grid: Grid, board: Board, seconds: float, shield_scale: float) -> None:
    seat = grid.seat
    side, shield = board.sides[seat], board.shields[seat]
    if best := best_run(side, seat, shield):
        grid.paint_wriggle(paint, best.character, best.slots, seconds)
        if not shield:
            for slot in best.slots:
                grid.paint_glow(paint, slot)
    if shield:
        grid.paint_frame(paint, shield, SIDES[seat], LOCK_PICTURES[Lock.SHIELD], shield_scale)
    for slot, lock in locks_on(board).items():
        if lock is Lock.JUST_PUSHED:
            paint_badge(paint, grid.rect(slot), LOCK_PICTURES[lock])
