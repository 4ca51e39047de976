"""What is marked on the cubes: the best line, a shield, a lock, and the cursor with its ghost."""

import pygame

from game.cubes.art.marks import ghost
from game.cubes.screens.table.aim import Aim
from game.cubes.screens.table.grid import Grid
from game.cubes.screens.table.table import Table
from game.cubes.voice_lines import Call
from game.rules.cubes.board import Board, Lock
from game.rules.cubes.grid import opposite
from game.rules.cubes.match import Match
from game.rules.cubes.shields import best_run
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SIDES, WHITE, Colour
from game.ui.pictures import Picture

HAMMER = "🔨"
LOCK_PICTURES = {Lock.JUST_PUSHED: "🔒", Lock.SHIELD: "🛡️", Lock.EMPTY_CORNER: "🚫"}
LOCK_REASONS = {
    Lock.JUST_PUSHED: Call.JUST_PUSHED,
    Lock.SHIELD: Call.NO_HAMMER,
    Lock.EMPTY_CORNER: Call.EMPTY_CORNER,
}


def lock_notice(lock: Lock) -> tuple[str, str]:
    """Returns a picture and words that say why a push is refused."""
    return LOCK_PICTURES[lock], LOCK_REASONS[lock].rstrip(".")


def paint_lines(paint: Painter, grid: Grid, board: Board, seconds: float, shield_scale: float) -> None:
    """Marks the owner's best line, their shield, and the cube that has just gone in."""
    seat = grid.seat
    side, shield = board.sides[seat], board.shields[seat]
    if best := best_run(side, seat, shield):
        grid.paint_wriggle(paint, best.character, best.slots, seconds)
        if not shield:
            for slot in best.slots:
                grid.paint_glow(paint, slot)
    if shield:
        grid.paint_frame(paint, shield, SIDES[seat], LOCK_PICTURES[Lock.SHIELD], shield_scale)
    for slot, lock in board.locks(board.turn).items():
        if lock is Lock.JUST_PUSHED:
            _paint_badge(paint, grid.rect(slot), LOCK_PICTURES[lock])


def paint_cursor(paint: Painter, table: Table, match: Match, aim: Aim, seconds: float) -> None:
    """It is the same on both sides. Its one badge says why not, or what it costs, or else whose it is."""
    if match.held is None:
        return
    board, seat, slot = table.board(match), match.turn, aim.slots[match.turn]
    lock = board.locks(seat, aim.face).get(slot)
    costs = not lock and board.needs_hammer(seat, slot, aim.face)
    # Now and then the ghost goes, to show the cube that it would push out.
    strength = min(1.0, round(8 * max(0, 3 + paint.sway(seconds, 2.2, 6))) / 8)
    for grid in table.shown_grids:
        own = grid.seat == seat
        rect = grid.rect(slot).move(aim.refused.shake(14), -aim.moved.hop(8))
        if not lock:
            character = table.stage.characters[match.held[aim.face if own else opposite(aim.face)]]
            paint.sprite(ghost(character, grid.edge, strength), rect.center)
        paint.ring(rect.inflate(30, 30), INK, 32, 16)
        paint.ring(rect.inflate(24, 24), WHITE if own else SIDES[seat], 29, 10)
        if lock:
            _paint_badge(paint, rect, LOCK_PICTURES[lock], 36)
        elif costs:
            _paint_badge(paint, rect, HAMMER, 42, GOLD)
        elif own and slot == aim.hinted:
            _paint_badge(paint, rect.move(0, paint.sway(seconds, 0.7, 6)), "💡", 42, NIGHT)
        elif own or table.hides(seat):
            _paint_badge(paint, rect, table.seats[seat].player.face, 34, CREAM)


def _paint_badge(
    paint: Painter, tile: pygame.Rect, source: Picture, radius: int = 25, colour: Colour = CREAM
) -> None:
    """It is always on the same corner, so that a larger badge takes the place of a smaller."""
    centre = (tile.right - 10, tile.top + 10)
    paint.disc(centre, radius, INK)
    paint.disc(centre, radius - 4, colour)
    paint.picture(source, centre, radius * 13 // 10)
