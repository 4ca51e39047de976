"""Draws panels and rings of any size from four small corners and plain fills.

The pixels are those of `shapes.panel` and `shapes.ring`, with no large picture to make, keep or blend.
"""

from functools import lru_cache

import pygame
from pygame.typing import RectLike

from game.engine.window import BLOCK
from game.ui import shapes
from game.ui.palette import Colour
from game.ui.surface_cache import blit_kept

_Box = tuple[int, ...]

_SMALL = 100_000  # pixels, below which one blit is quicker than eight


def _whole_blocks(box: pygame.Rect) -> pygame.Rect:
    """SDL writes past the cache, which is up to five times as slow if a row starts or ends inside a block."""
    left, right = box.left + -box.left % BLOCK, box.right - box.right % BLOCK
    return pygame.Rect(left, box.top, max(0, right - left), box.height)


def _in_blocks(rect: RectLike) -> list[pygame.Rect]:
    """Splits it into the parts that are quickest to fill."""
    box = pygame.Rect(rect)
    if box.width <= 0 or box.height <= 0:
        return []
    if not (middle := _whole_blocks(box)):
        return [box]
    left = pygame.Rect(box.left, box.top, middle.left - box.left, box.height)
    right = pygame.Rect(middle.right, box.top, box.right - middle.right, box.height)
    return [part for part in (left, right, middle) if part]


def fill(surface: pygame.Surface, colour: Colour, rect: RectLike) -> None:
    for part in _in_blocks(surface.get_clip().clip(rect)):
        surface.fill(colour, part)


@lru_cache(maxsize=256)
def _panel_fills(box: _Box, r: int, lip: int, clip: _Box) -> tuple[list[pygame.Rect], list[pygame.Rect]]:
    """Gives the rectangles that make a panel's face, and those that make its lip."""
    x, y, w, h = box
    between = h - min(h, 2 * r + lip)
    face: list[RectLike] = [(x + r, y, w - 2 * r, r if between else h - lip)]
    if between:
        face += [(x, y + r, w, between), (x + r, y + r + between, w - 2 * r, r)]
    shown = pygame.Rect(clip).clip
    return (
        [part for rect in face for part in _in_blocks(shown(rect))],
        _in_blocks(shown((x + r, y + h - lip, w - 2 * r, lip))),
    )


def draw_panel(surface: pygame.Surface, box: pygame.Rect, colour: Colour, radius: int, lip: int) -> None:
    x, y, w, h = box
    r = max(1, min(radius, w // 2, h // 2))
    if w * h < _SMALL or w <= 2 * r or h <= lip:
        blit_kept(surface, shapes.panel((w, h), colour, radius, lip), box.topleft)
        return
    _draw_corners(surface, box, shapes.panel((2 * r, min(h, 2 * r + lip)), colour, r, lip), r)
    face, edge = _panel_fills((x, y, w, h), r, lip, tuple(surface.get_clip()))
    for parts, shade in ((face, colour), (edge, shapes.lip_colour(colour))):
        for part in parts:
            surface.fill(shade, part)


def draw_ring(surface: pygame.Surface, box: pygame.Rect, colour: Colour, radius: int, width: int) -> None:
    x, y, w, h = box
    r = min(radius, w // 2, h // 2)
    if w * h < _SMALL / 3 or not 0 < width < r:
        blit_kept(surface, shapes.ring((w, h), colour, radius, width), box.topleft)
        return
    _draw_corners(surface, box, shapes.ring((2 * r, 2 * r), colour, r, width), r)
    for side in (
        (x + r, y, w - 2 * r, width),
        (x + r, y + h - width, w - 2 * r, width),
        (x, y + r, width, h - 2 * r),
        (x + w - width, y + r, width, h - 2 * r),
    ):
        fill(surface, colour, side)


def _draw_corners(surface: pygame.Surface, box: pygame.Rect, model: pygame.Surface, r: int) -> None:
    low = model.height - r
    for x, left in ((box.left, 0), (box.right - r, r)):
        surface.blit(model, (x, box.top), (left, 0, r, r))
        surface.blit(model, (x, box.bottom - low), (left, r, r, low))
