"""What is marked on the cubes. Each mark has one meaning, and a cube wears one badge at most."""

import pygame

from game.cubes.art.marks import ghost
from game.cubes.screens.table.aim import Aim
from game.cubes.screens.table.grid import Grid
from game.cubes.screens.table.table import Table
from game.cubes.voice_lines import Call
from game.resources.pictures import Character
from game.rules.cubes.board import Board, Lock
from game.rules.cubes.grid import opposite
from game.rules.cubes.match import Match
from game.rules.cubes.own_line import best_runs
from game.rules.cubes.shields import best_run
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SIDES, WHITE, Colour

HAMMER, SHIELD, LOCK, HINT = "🔨", "🛡️", "🔒", "💡"
HELPING_HAND = "🤲"
LOCK_REASONS = {
    Lock.JUST_PUSHED: Call.JUST_PUSHED,
    Lock.SHIELD: Call.NO_HAMMER,
    Lock.EMPTY_CORNER: Call.EMPTY_CORNER,
}
_UNLIT = 0.34  # a light shade, since the pictures must still be compared


def lock_notice(lock: Lock) -> tuple[str, str]:
    """Returns a picture and words that say why a push is refused."""
    return LOCK, LOCK_REASONS[lock].rstrip(".")


def paint_lines(paint: Painter, grid: Grid, board: Board, seconds: float, shield_scale: float) -> None:
    """Marks the owner's best line and their shield."""
    seat = grid.seat
    side, shield = board.sides[seat], board.shields[seat]
    if best := best_run(side, seat, shield):
        grid.paint_wriggle(paint, best.character, best.slots, seconds)
        if not shield:
            for slot in best.slots:
                grid.paint_glow(paint, slot)
    if shield:
        grid.paint_frame(paint, shield, SIDES[seat], SHIELD, shield_scale)


def paint_choices(paint: Painter, table: Table, match: Match, aim: Aim, seconds: float) -> None:
    """Marks what the player who holds the cube has to choose from, on their own side."""
    if table.hides(match.turn):
        return
    grid, board = table.grids[match.turn], table.board(match)
    if spotlight := aim.spotlight:
        for seat in {match.turn, spotlight.side}:
            spotlight.paint_on(paint, table.grids[seat], seconds)
    elif aim.lit:
        best = (slot for run in best_runs(board) for slot in run.slots)
        grid.paint_shade(paint, {*aim.lit, *best}, _UNLIT)
    for slot in aim.lit:
        grid.paint_lit(paint, slot, seconds)
    for slot, lock in board.locks(match.turn).items():
        if lock is Lock.JUST_PUSHED and not (aim.lit or spotlight):
            paint_badge(paint, grid.rect(slot), LOCK)


def paint_cursor(paint: Painter, table: Table, match: Match, aim: Aim) -> None:
    """A ghost shows what the push would put on each side. Its badge says why not, or what it costs."""
    if match.held is None:
        return
    board, seat, slot = table.board(match), match.turn, aim.slots[match.turn]
    lock = board.locks(seat, aim.face).get(slot)
    for grid in table.shown_grids:
        own = grid.seat == seat
        rect = grid.rect(slot).move(aim.refused.shake(14), -aim.moved.hop(8))
        if not lock:
            character = table.stage.characters[match.held[aim.face if own else opposite(aim.face)]]
            paint_ghost(paint, character, rect, aim)
        if grid is table.grid_for(seat):
            grid.paint_cursor_ring(paint, rect)
            if lock:
                paint_badge(paint, rect, LOCK, 36)
            elif board.needs_hammer(seat, slot, aim.face):
                paint_badge(paint, rect, HAMMER, 42, GOLD)


def paint_ghost(paint: Painter, character: Character, tile: pygame.Rect, aim: Aim) -> None:
    """Once the cursor rests, the ghost comes and goes, to show the cube that it would push out."""
    strength = min(1.0, round(8 * max(0, 3 + paint.sway(aim.still_for, 2.2, 6))) / 8)
    paint.sprite(ghost(character, tile.width, strength), tile.center)


def paint_emblem(paint: Painter, table: Table, match: Match, aim: Aim, seconds: float) -> None:
    """The spotlight's slot wears its emblem, until the cursor there has to warn of a hammer."""
    if (spotlight := aim.spotlight) is None:
        return
    seat, slot = match.turn, spotlight.slot
    rect = table.grids[seat].rect(slot)
    if aim.warning:
        paint.picture(spotlight.emblem, rect.center, 96, 1 + paint.sway(seconds, 0.8, 0.12))
    elif slot != aim.slots[seat]:
        centre = rect.move(0, paint.sway(seconds, 0.7, 5)).center
        paint.disc(centre, rect.width * 3 // 7, WHITE)
        paint.disc(centre, rect.width * 3 // 7 - 5, NIGHT)
        paint.picture(spotlight.emblem, centre, rect.width * 5 // 8)
    elif not table.board(match).needs_hammer(seat, slot, aim.face):
        paint_badge(paint, rect, spotlight.emblem, 36, NIGHT)


def paint_badge(
    paint: Painter, tile: pygame.Rect, emoji: str, radius: int = 25, colour: Colour = CREAM
) -> None:
    """It is always on the same corner, so that a larger badge takes the place of a smaller."""
    centre = (tile.right - 10, tile.top + 10)
    paint.disc(centre, radius, INK)
    paint.disc(centre, radius - 4, colour)
    paint.picture(emoji, centre, radius * 13 // 10)
