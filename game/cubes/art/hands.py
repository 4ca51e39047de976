"""A player's hand: it holds the cube, and pushes it. Each reaches in from its own side."""

from functools import cache

import pygame
from pygame import Vector2

from game.ui import shapes
from game.ui.painter import Painter
from game.ui.palette import SIDES
from game.ui.pictures import picture

_SIZE = (300, 230)


def _cuffed(emoji: str, size: int, cuff: tuple[int, int], seat: int) -> pygame.Surface:
    surface, hand = shapes.clear(_SIZE), picture(emoji, size)
    middle = Vector2(surface.get_rect().center)
    surface.blit(hand, hand.get_rect(center=middle))
    band = shapes.panel((52, 108), SIDES[seat], 18, 8)
    surface.blit(band, band.get_rect(center=middle + cuff))
    return pygame.transform.flip(surface, bool(seat), False)


@cache
def _palm(seat: int) -> pygame.Surface:
    return _cuffed("🫴", 210, (-112, 42), seat)


@cache
def _finger(seat: int) -> pygame.Surface:
    return _cuffed("👉", 170, (-92, 8), seat)


@cache
def bare_palm() -> pygame.Surface:
    """It reaches in from the right, and has no cuff."""
    return pygame.transform.flip(picture("🫴", 150), True, False)


def paint_palm(paint: Painter, seat: int, cube: Vector2, there: float = 1) -> None:
    """It lies under the cube. With `there` below 1 it is drawn back towards its owner."""
    paint.sprite(_palm(seat), cube + Vector2((1 if seat else -1) * (30 + 130 * (1 - there)), 92), there)


def paint_finger(paint: Painter, seat: int, tip: Vector2, there: float = 1) -> None:
    paint.sprite(_finger(seat), tip + Vector2((1 if seat else -1) * (90 + 60 * (1 - there)), 24), there)
