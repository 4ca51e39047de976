"""Marks what matters on one side: its owner's best line, a shield, stuck fours and a locked cube."""

from game.cubes.screens.grid import Grid
from game.cubes.screens.marks import LOCK_PICTURES, locks_on, paint_badge
from game.rules.cubes import Board, Lock, best_run
from game.rules.cubes.grid import runs_on
from game.ui.painter import Painter
from game.ui.palette import SIDES

_HONEY = (255, 170, 30)


def paint_lines(paint: Painter, grid: Grid, board: Board, seconds: float, shield_scale: float) -> None:
    seat = grid.seat
    side, shield = board.sides[seat], board.shields[seat]
    stuck = runs_on(side, at_least=4) if board.sticky_time or board.house.little_ones[seat] else ()
    locks = {
        slot: lock
        for slot, lock in locks_on(board).items()
        if lock is Lock.JUST_PUSHED or (lock is Lock.OWN_LAST_SLOT and seat == board.turn)
    }
    if best := best_run(side, seat, shield):
        grid.paint_wriggle(paint, best.character, best.slots, seconds)
        if not (shield or stuck):
            for slot in best.slots:
                grid.paint_glow(paint, slot)
    for run in stuck:
        grid.paint_frame(paint, run.slots, _HONEY, LOCK_PICTURES[Lock.STICKY_FOUR])
    if shield:
        grid.paint_frame(paint, shield, SIDES[seat], LOCK_PICTURES[Lock.SHIELD], shield_scale)
    for slot, lock in locks.items():
        paint_badge(paint, grid.rect(slot), LOCK_PICTURES[lock])
