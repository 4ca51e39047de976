"""A finger shows the two presses on a big controller, before the practice question."""

import pygame

from game.engine.input.actions import DIRECTIONS, Button
from game.engine.input.layout import Layout, layout_named
from game.engine.tween import ease_in_out, overshoot, span
from game.match_game.screens.layout import STAGE
from game.match_game.screens.sprites import motion
from game.match_game.screens.wall_art import ARROWS, BADGE, BOX, tile_rect
from game.rules.match_game.wall import Box
from game.ui import symbols
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MIST, NIGHT, WHITE
from game.ui.panels import Panel
from game.ui.prompts import FACE_POSITIONS

LOOP_SECONDS = 4.0
SHOWN_BOX = Box.RIGHT
_SHOWN_FACE = Button.SOUTH  # the one place that every wall fills
_ARROW_AT, _BUTTON_AT, _HAND_AT = 0.7, 2.0, 2.6
_CROSS = pygame.Vector2(370, 500)
_DIAMOND = pygame.Vector2(830, 500)
_REACH = 88


def paint_lesson(paint: Painter, box: Panel, layout: str, seconds: float) -> None:
    now = seconds % LOOP_SECONDS
    arrow = ARROWS[SHOWN_BOX]
    own = layout_named(layout)
    _paint_controller(
        paint, own, arrow if now > _ARROW_AT else None, _SHOWN_FACE if now > _BUTTON_AT else None
    )
    for x, number, words in ((_CROSS.x, "1️⃣", "Arrow"), (_DIAMOND.x, "2️⃣", "Button")):
        paint.picture(number, (x - 120, 262), 84)
        paint.text(words, (x - 64, 212, 260, 100), 68, WHITE, "left", outline=5)
    rect = pygame.Rect((1150, STAGE.top), BOX)
    box.draw(paint.surface, rect.topleft)
    if now > _ARROW_AT:
        badge = pygame.Vector2(rect.topleft) + BADGE
        paint.ring(rect.inflate(16, 16), GOLD, 44, 12)
        paint.disc(badge, 54, GOLD)
        paint.arrow(badge, 70, DIRECTIONS[arrow], INK)
    if now > _BUTTON_AT:
        tile = tile_rect(_SHOWN_FACE).move(rect.topleft)
        paint.ring(tile.inflate(20, 20), GOLD, 34, 14)
        paint.picture(
            "✅",
            (tile.left - 30, tile.centery),
            72,
            overshoot(motion(paint, span(now, _BUTTON_AT, _BUTTON_AT + 0.3))),
        )
    pop = overshoot(motion(paint, span(now, _HAND_AT, _HAND_AT + 0.3)))
    paint.picture("✋", (1710, 470), 190, pop, paint.sway(now, 0.7, 10))
    first = _CROSS + pygame.Vector2(DIRECTIONS[arrow]) * _REACH
    second = _DIAMOND + _places(own)[_SHOWN_FACE] * _REACH
    tip = first.lerp(second, ease_in_out(motion(paint, span(now, _BUTTON_AT - 0.6, _BUTTON_AT - 0.1))))
    hover = min(1.0, *(abs(now - press - 0.2) * 2 for press in (_ARROW_AT, _BUTTON_AT)))
    paint.picture("👆", tip + pygame.Vector2(18, 76 + 26 * motion(paint, hover)), 130)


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
