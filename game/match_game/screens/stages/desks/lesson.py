"""Teaching the wall: a finger shows the two presses on a big controller, and then everybody practises."""

from collections.abc import Mapping, Sequence

import pygame

from game.engine.input.actions import DIRECTIONS, Button
from game.engine.input.layout import Layout, layout_named
from game.engine.tween import ease_in_out, overshoot, span
from game.match_game.art.pieces import four_buttons
from game.match_game.screens.layout import STAGE
from game.match_game.screens.studio.beats import LESSON_LOOP
from game.match_game.screens.studio.studio import Studio
from game.match_game.screens.tiles.wall import ARROWS, BADGE, NARROW_BOX, WallPanel, tile_rect
from game.party.players import Member
from game.rules.match_game.wall import Box
from game.ui import symbols
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MIST, NIGHT, WHITE
from game.ui.prompts import FACE_POSITIONS

_SHOWN_BOX = Box.RIGHT
_SHOWN_FACE = Button.SOUTH  # the one place that every wall fills
_ARROW_AT, _BUTTON_AT, _HAND_AT = 0.7, 2.0, 2.6
_CROSS = pygame.Vector2(370, 500)
_DIAMOND = pygame.Vector2(830, 500)
_REACH = 88


def paint_lesson(paint: Painter, wall: WallPanel, layout: str, seconds: float) -> None:
    now = seconds % LESSON_LOOP
    arrow = ARROWS[_SHOWN_BOX]
    own = layout_named(layout)
    _paint_controller(
        paint, own, arrow if now > _ARROW_AT else None, _SHOWN_FACE if now > _BUTTON_AT else None
    )
    for x, number, words in ((_CROSS.x, "1️⃣", "Arrow"), (_DIAMOND.x, "2️⃣", "Button")):
        paint.picture(number, (x - 120, 262), 84)
        paint.text(words, (x - 64, 212, 260, 100), 68, WHITE, "left", outline=5)
    rect = pygame.Rect((1150, STAGE.top), NARROW_BOX)
    wall.paint_box(paint, _SHOWN_BOX, rect, (layout,))
    if now > _ARROW_AT:
        badge = BADGE + rect.topleft
        paint.ring(rect.inflate(16, 16), GOLD, 44, 12)
        paint.disc(badge, 54, GOLD)
        paint.arrow(badge, 70, DIRECTIONS[arrow], INK)
    if now > _BUTTON_AT:
        tile = tile_rect(rect, _SHOWN_FACE)
        paint.ring(tile.inflate(20, 20), GOLD, 34, 14)
        paint.picture(
            "✅",
            (tile.left - 30, tile.centery),
            72,
            overshoot(paint.motion(span(now, _BUTTON_AT, _BUTTON_AT + 0.3))),
        )
    pop = overshoot(paint.motion(span(now, _HAND_AT, _HAND_AT + 0.3)))
    paint.picture("✋", (1710, 470), 190, pop, paint.sway(now, 0.7, 10))
    first = _CROSS + pygame.Vector2(DIRECTIONS[arrow]) * _REACH
    second = _DIAMOND + _places(own)[_SHOWN_FACE] * _REACH
    tip = first.lerp(second, ease_in_out(paint.motion(span(now, _BUTTON_AT - 0.6, _BUTTON_AT - 0.1))))
    hover = min(1.0, *(abs(now - press - 0.2) * 2 for press in (_ARROW_AT, _BUTTON_AT)))
    paint.picture("👆", tip + pygame.Vector2(18, 76 + 26 * paint.motion(hover)), 130)


def _places(layout: Layout) -> dict[Button, pygame.Vector2]:
    """Where the four buttons are in the hand. One that was moved to a shoulder is drawn in the middle."""
    if layout.keyboard:
        return {button: pygame.Vector2(place) for button, place in FACE_POSITIONS.items()}
    controls = {button: layout.controls[button] for button in FACE_POSITIONS}
    places = {b: pygame.Vector2(symbols.POSITIONS[c]) for b, c in controls.items() if c in symbols.POSITIONS}
    return {_SHOWN_FACE: pygame.Vector2(-2.6, -1)} | places


def _paint_controller(paint: Painter, layout: Layout, arrow: Button | None, face: Button | None) -> None:
    keyboard = layout.keyboard
    if not keyboard:
        for x in (170, 790):
            paint.panel((x, 400, 240, 344), MIST, 120, 12)
    paint.panel((170, 330, 860, 350), MIST, 40 if keyboard else 120, 12 if keyboard else 0)
    if not keyboard:
        paint.panel((_CROSS.x - 56, _CROSS.y - 56, 112, 112), NIGHT, 8, 0)
    for button, direction in DIRECTIONS.items():
        lit = button is arrow
        cap = pygame.Rect(0, 0, 86, 86)
        cap.center = _CROSS + pygame.Vector2(direction) * _REACH
        paint.panel(cap, GOLD if lit else NIGHT, 16, 0 if lit else 6)
        paint.sprite(
            symbols.face(layout.family, layout.controls[button], 52, INK if lit else WHITE), cap.center
        )
    for button, place in _places(layout).items():
        control = layout.controls[button]
        cap = pygame.Rect(0, 0, 86, 86)
        cap.center = _DIAMOND + place * _REACH
        radius = 16 if keyboard else 43
        if button is face:
            paint.panel(cap.inflate(28, 28), INK, radius + 14, 0)
            paint.panel(cap.inflate(20, 20), GOLD, radius + 10, 0)
        paint.panel(cap, CREAM if keyboard else symbols.colour_of(layout.family, control), radius, 6)
        paint.sprite(symbols.face(layout.family, control, 52), cap.move(0, -3).center)


def paint_practice(paint: Painter, studio: Studio, wall: WallPanel, aims: Mapping[int, Button]) -> None:
    """Shows each player's arrow and pick in the open, and a finger on whatever comes next."""
    seats, boards, bob = studio.seats, studio.view.current.boards, paint.sway(studio.seconds, 0.8, 7)
    waiting = not aims and any(member.device and not boards[seat] for seat, member in enumerate(seats))
    for box, rect in wall.boxes.items():
        arrow, badge = ARROWS[box], BADGE + rect.topleft
        if aimers := [seat for seat, aim in aims.items() if aim is arrow]:
            paint.ring(rect.inflate(16, 16), GOLD, 44, 12)
            paint.disc(badge, 47, GOLD)
            paint.arrow(badge, 58, DIRECTIONS[arrow], INK)
            paint.sprite(four_buttons(76), (rect.right - 56, rect.bottom - 100), 1 + bob / 70)
            for rank, seat in enumerate(aimers):
                _paint_token(paint, seats[seat], (rect.right - 54, rect.top + 56 + rank * 64 + bob), 38)
        elif waiting:
            paint.picture("👆", badge + pygame.Vector2(34, 58 + bob), 60)
    for tile in wall.tiles:
        pickers = [seats[seat] for seat, board in enumerate(boards) if board == tile.answer.text]
        if any(member.device for member in pickers):
            paint.ring(tile.rect.inflate(12, 12), GOLD, 30, 10)
        _paint_pickers(paint, tile.rect, pickers)


def _paint_pickers(paint: Painter, tile: pygame.Rect, pickers: Sequence[Member]) -> None:
    """People come first, in rows of three, clear of the word and of the marks that others still need."""
    radius, pitch = (34, 60) if len(pickers) < 3 else (26, 44)
    for rank, member in enumerate(sorted(pickers, key=lambda member: not member.device)):
        row, column = divmod(rank, 3)
        centre = (tile.left + 18 + column * pitch, tile.top + 24 + row * 54)
        _paint_token(paint, member, centre, radius if member.device else 22)


def _paint_token(paint: Painter, member: Member, centre: tuple[float, float], radius: int) -> None:
    paint.disc(centre, radius + 4, INK)
    paint.disc(centre, radius, WHITE)
    paint.picture(member.player.face, centre, round(radius * 1.45))
