"""A big picture of a pad, or of half a keyboard, for the screens that are about controllers."""

from collections.abc import Collection, Mapping

import pygame
from pygame.typing import Point

from game.engine.input.keyboard import KEYS
from game.ui import shapes, symbols
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, MINT, MIST, NIGHT, SAFE, WHITE

_REACH = 84
_CROSS, _DIAMOND = pygame.Vector2(-320, -10), pygame.Vector2(320, -10)
_ARMS = {"dpup": (0, -1), "dpdown": (0, 1), "dpleft": (-1, 0), "dpright": (1, 0)}
# From the middle of the pad: each control's centre, size and corner radius.
_PLACES: dict[str, tuple[Point, tuple[int, int], int]] = {
    **{name: (_CROSS + pygame.Vector2(way) * _REACH, (80, 80), 14) for name, way in _ARMS.items()},
    **{n: (_DIAMOND + pygame.Vector2(way) * _REACH, (84, 84), 42) for n, way in symbols.POSITIONS.items()},
    "leftshoulder": ((-370, -205), (150, 62), 22),
    "rightshoulder": ((370, -205), (150, 62), 22),
    "lefttrigger": ((-215, -205), (110, 62), 22),
    "righttrigger": ((215, -205), (110, 62), 22),
    "back": ((-82, -80), (140, 58), 29),
    "start": ((82, -80), (140, 58), 29),
    "leftstick": ((-110, 80), (96, 96), 48),
    "rightstick": ((110, 80), (96, 96), 48),
}


def place_of(control: str, centre: Point) -> pygame.Rect:
    offset, size, _ = _PLACES[control]
    rect = pygame.Rect((0, 0), size)
    rect.center = pygame.Vector2(centre) + offset
    return rect


def paint_pad(
    paint: Painter,
    centre: Point,
    family: str,
    controls: Mapping[str, str],
    lit: Collection[str] = (),
    ticked: Collection[str] = (),
    stick: Point = (0, 0),
) -> None:
    """`controls` says which of the device's own stands in each of a pad's places."""
    x, y = pygame.Vector2(centre)
    keyboard = family in KEYS
    for side in () if keyboard else (-500, 260):
        paint.panel((x + side, y - 70, 240, 330), MIST, 120, 12)
    paint.panel((x - 500, y - 170, 1000, 340), MIST, 40 if keyboard else 120, 12 if keyboard else 0)
    if not keyboard:
        paint.panel((x + _CROSS.x - 52, y + _CROSS.y - 52, 104, 104), NIGHT, 8, 0)
    for place, control in controls.items():
        rect, radius = place_of(place, centre), 14 if keyboard else _PLACES[place][2]
        if place.endswith("stick"):
            paint.disc(rect.center, 66, NIGHT)
            rect.move_ip(pygame.Vector2(stick) * (30 if place == "leftstick" else 0))
        down = control in lit
        dark = place in _ARMS and not down
        paint.panel(rect.inflate((24, 24) if down else (8, 8)), INK, radius + (12 if down else 4), 0)
        if down:
            paint.panel(rect.inflate(16, 16), WHITE, radius + 8, 0)
        colour = (
            GOLD if down else NIGHT if dark else CREAM if keyboard else symbols.colour_of(family, control)
        )
        paint.panel(rect, colour, radius, 0 if down else 6)
        size = 46 if rect.width == rect.height < 90 else 32
        paint.sprite(symbols.face(family, control, size, WHITE if dark else INK), rect.move(0, -3).center)
    for place, control in controls.items():
        if control in ticked:
            corner = place_of(place, centre).move(-4, 4).topright
            paint.sprite(shapes.panel((36, 36), WHITE, 9, 0), corner)
            paint.picture("✅", corner, 32)


def paint_time_left(paint: Painter, share: float, y: int) -> None:
    track = pygame.Rect(SAFE.centerx - 300, y, 600, 24)
    paint.panel(track.inflate(8, 8), INK, 16, 0)
    paint.surface.blit(shapes.panel(track.size, MINT, 12, 0), track, (0, 0, track.width * max(0, share), 24))
