"""The cursor, and the ghost of what a push there would do."""

from game.cubes.screens import marks
from game.cubes.screens.aim import Aim
from game.cubes.screens.table import Table
from game.rules.cubes.grid import opposite
from game.rules.cubes.match import Match
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SIDES, WHITE


def paint_cursor(paint: Painter, table: Table, match: Match, aim: Aim, seconds: float) -> None:
    """It is the same on both sides. Its one badge says why not, or what it costs, or else whose it is."""
    if match.held is None:
        return
    board, seat, slot = table.board(match), match.turn, aim.slots[match.turn]
    lock = marks.locks_on(board, aim.face).get(slot)
    costs = not lock and board.needs_hammer(seat, slot, aim.face)
    # Now and then the ghost goes, to show the cube that it would push out.
    strength = min(1.0, round(8 * max(0, 3 + paint.sway(seconds, 2.2, 6))) / 8)
    for grid in table.shown_grids:
        own = grid.seat == seat
        rect = grid.rect(slot).move(aim.refused.shake(14), -aim.moved.hop(8))
        if not lock:
            character = table.stage.characters[match.held[aim.face if own else opposite(aim.face)]]
            paint.sprite(marks.ghost(character, grid.edge, strength), rect.center)
        paint.ring(rect.inflate(30, 30), INK, 32, 16)
        paint.ring(rect.inflate(24, 24), WHITE if own else SIDES[seat], 29, 10)
        if lock:
            marks.paint_badge(paint, rect, marks.LOCK_PICTURES[lock], 36)
        elif costs:
            marks.paint_badge(paint, rect, marks.HAMMER, 42, GOLD)
        elif own and slot == aim.hinted:
            marks.paint_badge(paint, rect.move(0, paint.sway(seconds, 0.7, 6)), "💡", 42, NIGHT)
        elif own or table.hides(seat):
            marks.paint_badge(paint, rect, table.seats[seat].player.face, 34, CREAM)
