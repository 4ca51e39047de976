"""Draws panels and rings of any size from four small corners and plain fills.

The pixels are those of `shapes.panel` and `shapes.ring`, with no large picture to make, keep or blend.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from itertools import product

import pygame
from pygame.typing import Point, RectLike

from game.engine.window import BLOCK
from game.ui import shapes
from game.ui.palette import WHITE, Colour
from game.ui.surface_cache import cached_surfaces

_Box = tuple[int, ...]

_ROUNDEST = 36  # the largest radius of a panel
_SMALL = 60_000  # pixels, below which one blit is quicker than eight


@cached_surfaces(megabytes=7)
def _packed(make: Callable[..., pygame.Surface], *arguments: Hashable) -> pygame.Surface:
    image = make(*arguments).copy()
    image.set_alpha(255, pygame.RLEACCEL)
    return image


def quickest(
    onto: pygame.Surface, make: Callable[..., pygame.Surface], *arguments: Hashable
) -> pygame.Surface:
    """A picture that is only to be blitted. SDL can pack it into runs, and then copies the opaque ones.

    It would be packed again for each new surface to draw on, so that is only done for the screen.
    """
    return _packed(make, *arguments) if onto is pygame.display.get_surface() else make(*arguments)


def _whole_blocks(box: pygame.Rect) -> pygame.Rect:
    """SDL writes past the cache, which is up to five times as slow if a row starts or ends inside a block."""
    left, right = box.left + -box.left % BLOCK, box.right - box.right % BLOCK
    return pygame.Rect(left, box.top, max(0, right - left), box.height)


def _in_blocks(rect: RectLike) -> list[pygame.Rect]:
    """The parts that are quickest to fill."""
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
def _panel_fills(
    box: _Box, r: int, lip: int, under: tuple[_Box, ...], clip: _Box
) -> tuple[list[pygame.Rect], list[pygame.Rect]]:
    """Those of its face, and those of its lip."""
    x, y, w, h = box
    between = h - min(h, 2 * r + lip)
    face: list[RectLike] = [(x + r, y, w - 2 * r, r if between else h - lip)]
    if between:
        face += [*_around((x, y + r, w, between), under), (x + r, y + r + between, w - 2 * r, r)]
    shown = pygame.Rect(clip).clip
    return (
        [part for rect in face for part in _in_blocks(shown(rect))],
        _in_blocks(shown((x + r, y + h - lip, w - 2 * r, lip))),
    )


def draw_panel(
    surface: pygame.Surface,
    box: pygame.Rect,
    colour: Colour,
    radius: int,
    lip: int,
    under: Sequence[pygame.Rect] = (),
) -> None:
    x, y, w, h = box
    r = max(1, min(radius, w // 2, h // 2))
    if w * h < _SMALL or w <= 2 * r or h <= lip:
        surface.blit(quickest(surface, shapes.panel, (w, h), colour, radius, lip), box)
        return
    _draw_corners(
        surface, box, quickest(surface, shapes.panel, (2 * r, min(h, 2 * r + lip)), colour, r, lip), r
    )
    face, edge = _panel_fills((x, y, w, h), r, lip, tuple(map(tuple, under)), tuple(surface.get_clip()))
    for parts, shade in ((face, colour), (edge, shapes.lip_colour(colour))):
        for part in parts:
            surface.fill(shade, part)


def draw_ring(surface: pygame.Surface, box: pygame.Rect, colour: Colour, radius: int, width: int) -> None:
    x, y, w, h = box
    r = min(radius, w // 2, h // 2)
    if w * h < _SMALL / 2 or not 0 < width < r:
        surface.blit(quickest(surface, shapes.ring, (w, h), colour, radius, width), box)
        return
    _draw_corners(surface, box, shapes.ring((2 * r, 2 * r), colour, r, width), r)
    for side in (
        (x + r, y, w - 2 * r, width),
        (x + r, y + h - width, w - 2 * r, width),
        (x, y + r, width, h - 2 * r),
        (x + w - width, y + r, width, h - 2 * r),
    ):
        fill(surface, colour, side)


class Panel:
    """A panel to paint on and keep. All but its corners is opaque, which is three times as quick to draw."""

    def __init__(self, surface: pygame.Surface, radius: int) -> None:
        self._surface = surface
        self._radius = radius
        self._corners: pygame.Surface | None = None

    @property
    def surface(self) -> pygame.Surface:
        """To paint on. Ask for it again to paint after a `draw`."""
        self._corners = None
        return self._surface

    @staticmethod
    def plain(size: tuple[int, int], colour: Colour, radius: int, lip: int) -> "Panel":
        surface = pygame.Surface(size)
        surface.fill(colour, (0, 0, size[0], radius))
        surface.fill(shapes.lip_colour(colour), (0, size[1] - radius - lip, size[0], radius + lip))
        draw_panel(surface, surface.get_rect(), colour, radius, lip)
        return Panel(surface, radius)

    def draw(self, onto: pygame.Surface, topleft: Point) -> None:
        r, (w, h) = self._radius, self._surface.size
        box = self._surface.get_rect(topleft=topleft)
        for part in ((r, 0, w - 2 * r, r), (0, r, w, h - 2 * r), (r, h - r, w - 2 * r, r)):
            onto.blit(self._surface, box.move(part[:2]), part)
        if self._corners is None:
            self._corners = shapes.panel((2 * r, 2 * r), WHITE, r, 0).copy()
            for right, low in product((0, 1), repeat=2):
                part = (right * (w - r), low * (h - r), r, r)
                self._corners.blit(self._surface, (right * r, low * r), part, pygame.BLEND_RGB_MIN)
        _draw_corners(onto, box, self._corners, r)


def draw_behind(onto: pygame.Surface, background: pygame.Surface, panels: Sequence[pygame.Rect]) -> None:
    """A whole-screen picture, less what these panels are about to cover."""
    parts = _around((0, 0, *background.size), tuple(map(tuple, panels)))
    onto.blits([(background, part, part) for part in parts], doreturn=False)


@lru_cache(maxsize=64)
def _around(whole: _Box, panels: tuple[_Box, ...]) -> list[pygame.Rect]:
    parts = [pygame.Rect(whole)]
    for panel in panels:
        hole = _whole_blocks(pygame.Rect(panel).inflate(0, -2 * _ROUNDEST))
        parts = [rest for part in parts for rest in _less(part, part.clip(hole)) if rest]
    return sorted(parts, key=lambda part: part.top)


def _less(part: pygame.Rect, hole: pygame.Rect) -> list[pygame.Rect]:
    if not hole:
        return [part]
    return [
        pygame.Rect(part.left, part.top, part.width, hole.top - part.top),
        pygame.Rect(part.left, hole.top, hole.left - part.left, hole.height),
        pygame.Rect(hole.right, hole.top, part.right - hole.right, hole.height),
        pygame.Rect(part.left, hole.bottom, part.width, part.bottom - hole.bottom),
    ]


def _draw_corners(surface: pygame.Surface, box: pygame.Rect, model: pygame.Surface, r: int) -> None:
    low = model.height - r
    for x, left in ((box.left, 0), (box.right - r, r)):
        surface.blit(model, (x, box.top), (left, 0, r, r))
        surface.blit(model, (x, box.bottom - low), (left, r, r, low))
