"""Draws panels and rings of any size from four small corners and plain fills.

The pixels are those of `shapes.panel` and `shapes.ring`, with no large picture to make, keep or blend.
"""

from functools import lru_cache

import pygame

from game.ui import shapes
from game.ui.palette import Colour

_SMALL = 6000  # pixels, below which one blit is quicker than eight


def draw_panel(surface: pygame.Surface, box: pygame.Rect, colour: Colour, radius: int, lip: int) -> None:
    x, y, w, h = box
    r = max(1, min(radius, w // 2, h // 2))
    if w * h < _SMALL or w <= 2 * r or h <= lip:
        surface.blit(shapes.panel((w, h), colour, radius, lip), box)
        return
    model = shapes.panel((2 * r, min(h, 2 * r + lip)), colour, r, lip)
    _draw_corners(surface, box, model, r)
    fill = pygame.draw.rect  # unlike Surface.fill, it takes an empty or off-screen rectangle as it is
    fill(surface, colour, (x + r, y, w - 2 * r, h - lip))
    if lip:
        fill(surface, _lip_colour(colour), (x + r, y + h - lip, w - 2 * r, lip))
    if between := h - model.height:
        fill(surface, colour, (x, y + r, r, between))
        fill(surface, colour, (x + w - r, y + r, r, between))


def draw_ring(surface: pygame.Surface, box: pygame.Rect, colour: Colour, radius: int, width: int) -> None:
    x, y, w, h = box
    r = min(radius, w // 2, h // 2)
    if w * h < _SMALL or not 0 < width < r:
        surface.blit(shapes.ring((w, h), colour, radius, width), box)
        return
    _draw_corners(surface, box, shapes.ring((2 * r, 2 * r), colour, r, width), r)
    for side in (
        (x + r, y, w - 2 * r, width),
        (x + r, y + h - width, w - 2 * r, width),
        (x, y + r, width, h - 2 * r),
        (x + w - width, y + r, width, h - 2 * r),
    ):
        pygame.draw.rect(surface, colour, side)


_lip_colour = lru_cache(maxsize=64)(shapes.lip_colour)


def _draw_corners(surface: pygame.Surface, box: pygame.Rect, model: pygame.Surface, r: int) -> None:
    low = model.height - r
    for x, left in ((box.left, 0), (box.right - r, r)):
        surface.blit(model, (x, box.top), (left, 0, r, r))
        surface.blit(model, (x, box.bottom - low), (left, r, r, low))
