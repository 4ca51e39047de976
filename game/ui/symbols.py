"""What is printed on each make's buttons and on the keys. Callers must not draw on what they get."""

from collections.abc import Sequence
from functools import cache, lru_cache

import pygame

from game.engine.input.actions import DIRECTIONS, MOUSE
from game.engine.input.keyboard import ARROW_KEYS, KEYS, LEFT_KEYS, NUMBER_PAD, key_label
from game.engine.input.layout import ANY_PAD, NINTENDO, PAD_CONTROLS, PLAYSTATION, XBOX
from game.ui import shapes
from game.ui.palette import CORAL, CREAM, GOLD, INK, MINT, MIST, NIGHT, PINK, SKY, Colour, mix
from game.ui.pictures import picture
from game.ui.text import SMALLEST, Fitted, render

HEIGHT = 52
POSITIONS = {"y": (0, -1), "x": (-1, 0), "b": (1, 0), "a": (0, 1)}

_ORDER = ("a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger", "back", "start")
_PRINTED = {
    family: {"leftstick": "L3", "rightstick": "R3"} | dict(zip(_ORDER, names, strict=True))
    for family, names in {
        XBOX: ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "view", "menu"),
        PLAYSTATION: ("cross", "circle", "square", "triangle", "L1", "R1", "L2", "R2", "Share", "Options"),
        NINTENDO: ("B", "A", "Y", "X", "L", "R", "ZL", "ZR", "minus", "plus"),
        ANY_PAD: ("", "", "", "", "L", "R", "L2", "R2", "Select", "Start"),
    }.items()
}
_PRINTED[MOUSE] = {}
_PRINTED[XBOX] |= {"leftstick": "LS", "rightstick": "RS"}
_COLOURS = {
    XBOX: {"a": MINT, "b": CORAL, "x": SKY, "y": GOLD},
    PLAYSTATION: {"a": SKY, "b": CORAL, "x": PINK, "y": MINT},
}
_ARROWS = {PAD_CONTROLS[button]: way for button, way in DIRECTIONS.items()} | {
    key: DIRECTIONS[button] for key, button in ARROW_KEYS.items()
}
_DRAWINGS: dict[str, tuple[shapes.Stroke, ...]] = {
    "cross": (((-0.85, -0.85), (0.85, 0.85)), ((-0.85, 0.85), (0.85, -0.85))),
    "circle": (tuple((p.x, p.y) for p in (pygame.Vector2(1, 0).rotate(a) for a in range(0, 361, 10))),),
    "square": (((-0.82, -0.82), (0.82, -0.82), (0.82, 0.82), (-0.82, 0.82), (-0.82, -0.82)),),
    "triangle": (((0, -1), (0.95, 0.65), (-0.95, 0.65), (0, -1)),),
    "menu": tuple(((-0.9, y), (0.9, y)) for y in (-0.7, 0, 0.7)),
    "view": (
        ((-0.75, 0.25), (-1, 0.25), (-1, -0.85), (0.4, -0.85), (0.4, -0.7)),
        ((-0.3, -0.2), (1, -0.2), (1, 0.85), (-0.3, 0.85), (-0.3, -0.2)),
    ),
    "minus": (((-0.9, 0), (0.9, 0)),),
    "plus": (((-0.9, 0), (0.9, 0)), ((0, -0.9), (0, 0.9))),
    "Space": (((-1, 0), (-1, 0.6), (1, 0.6), (1, 0)),),
    "Enter": (((0.9, -0.8), (0.9, 0.3), (-0.9, 0.3)), ((-0.3, -0.3), (-0.9, 0.3), (-0.3, 0.9))),
    "Tab": (((-1, 0), (0.5, 0)), ((0, -0.55), (0.5, 0), (0, 0.55)), ((1, -0.7), (1, 0.7))),
    "Backspace": (((-1, 0), (-0.3, -0.7), (1, -0.7), (1, 0.7), (-0.3, 0.7), (-1, 0)),),
}
_MIDDLE = ("back", "start")
_UNLIT = mix(MIST, NIGHT, 0.35)


def printed(family: str, control: str) -> str:
    """A word, or the name of a drawing. Empty where only the button's place is known."""
    return key_label(control) if family in KEYS else _PRINTED[family].get(control, "")


def colour_of(family: str, control: str) -> Colour:
    return _COLOURS.get(family, {}).get(control, CREAM)


def key_colour(half: str) -> Colour:
    """Each half of the keyboard has its own colour, on the wall and at its player's desk."""
    return PINK if half == LEFT_KEYS else MIST


def side_by_side(
    images: Sequence[pygame.Surface], gap: int, between: pygame.Surface | None = None
) -> pygame.Surface:
    parts = [part for image in images for part in (between, image)][1:] if between else images
    height = max([HEIGHT, *(part.height for part in parts)])
    row = shapes.clear((max(1, sum(part.width + gap for part in parts) - gap), height))
    x = 0
    for part in parts:
        row.blit(part, part.get_rect(midleft=(x, height // 2)))
        x += part.width + gap
    return row


@lru_cache(maxsize=128)
def face(family: str, control: str, size: int, ink: Colour = INK) -> pygame.Surface:
    """Draws a button's symbol with no cap under it."""
    name = NUMBER_PAD.get(control) or printed(family, control)
    if control in _ARROWS:
        return shapes.arrow(round(size * 0.92), _ARROWS[control], ink)
    if name in _DRAWINGS:
        return shapes.drawing(round(size * 0.9), _DRAWINGS[name], ink)
    return render(Fitted((name or " ",), max(SMALLEST, size)), ink)


def _keycap(
    symbol: pygame.Surface, height: int, margin: int, colour: Colour, radius: int, lip: int
) -> pygame.Surface:
    panel = shapes.panel((max(height, symbol.width + margin), height), colour, radius, lip).copy()
    panel.blit(symbol, symbol.get_rect(center=(panel.width // 2, (height - lip) // 2)))
    return panel


@lru_cache(maxsize=128)
def cap(family: str, control: str) -> pygame.Surface:
    """A button as prompts show it. A face button has its place in the diamond beside it."""
    if control in _ARROWS:
        return _keycap(face(family, control, 30), HEIGHT, 22, CREAM, 12, 4)
    if family == MOUSE:  # it has no buttons to show: the prompt itself is clicked
        return picture("👆", HEIGHT) if control == "a" else shapes.clear((1, HEIGHT))
    if family in KEYS:
        return _keycap(render(Fitted((key_label(control),), 30), INK), HEIGHT, 22, CREAM, 12, 4)
    if family == ANY_PAD and control in _MIDDLE:  # no two makes call these the same
        pair = [shapes.panel((20, 14), GOLD if each == control else _UNLIT, 7, 0) for each in _MIDDLE]
        return side_by_side([_keycap(face(family, control, 30), HEIGHT, 22, CREAM, 20, 4), *pair], 3)
    if control not in POSITIONS:
        return _keycap(face(family, control, 30), HEIGHT, 22, CREAM, 20, 4)
    if not printed(family, control):
        return shapes.diamond(HEIGHT, POSITIONS[control], GOLD, _UNLIT)
    colour = colour_of(family, control)
    button = _keycap(face(family, control, 30), HEIGHT, 22, colour, HEIGHT // 2, 4)
    return side_by_side([button, shapes.diamond(40, POSITIONS[control], colour, _UNLIT)], 4)


@lru_cache(maxsize=128)
def mark(family: str, control: str, size: int) -> pygame.Surface:
    """Draws a button at its smallest, for a light ground."""
    symbol = face(family, control, min(30, round(size * 0.66)))
    if family in KEYS:
        return _keycap(symbol, size - 2, 12, key_colour(family), 9, 0)
    if control in POSITIONS and not printed(family, control):
        return shapes.diamond(size, POSITIONS[control], INK, MIST)
    colour = _COLOURS.get(family, {}).get(control, MIST)
    return _keycap(symbol, size - 2, 10, colour, size // 2, 0)


@cache
def d_pad() -> pygame.Surface:
    pad = shapes.clear((HEIGHT, HEIGHT), CREAM)
    for size in ((HEIGHT, 20), (20, HEIGHT)):
        bar = shapes.panel(size, CREAM, 6, 0)
        pad.blit(bar, bar.get_rect(center=(HEIGHT // 2, HEIGHT // 2)))
    for dx, dy in DIRECTIONS.values():
        tip = shapes.arrow(14, (dx, dy), NIGHT)
        pad.blit(tip, tip.get_rect(center=(HEIGHT // 2 + 16 * dx, HEIGHT // 2 + 16 * dy)))
    return pad
