"""The road that winds across a land of the journey's map."""

from concurrent.futures import Future
from functools import lru_cache

import pygame

from game import background
from game.ui import shapes
from game.ui.painter import Painter
from game.ui.palette import INK, SCREEN, Colour, mix

_HALF_WIDTH = 34
_DOT_EVERY = 5  # of the points

Points = tuple[tuple[int, int], ...]


class ArrivingRoad:
    """It is built in the background, and is missing until then. Its points must lie a few pixels apart."""

    def __init__(self, points: Points, colour: Colour) -> None:
        self._top = min(y for _, y in points) - 2 * _HALF_WIDTH
        self._built = _prepare(tuple((x, y - self._top) for x, y in points), colour)

    def paint(self, paint: Painter) -> None:
        if self._built.done():
            paint.image(self._built.result(), (0, self._top))


@lru_cache(maxsize=1)  # the map comes back after each puzzle
def _prepare(points: Points, colour: Colour) -> Future[pygame.Surface]:
    return background.pictures.submit(_build, points, colour)


def _build(points: Points, colour: Colour) -> pygame.Surface:
    surface = shapes.clear((SCREEN.width, max(y for _, y in points) + 2 * _HALF_WIDTH))
    for radius, drop, fill, every in (
        (_HALF_WIDTH + 6, 4, INK, 1),
        (_HALF_WIDTH, 6, shapes.lip_colour(colour), 1),
        (_HALF_WIDTH - 3, 0, colour, 1),
        (6, 0, mix(colour, INK, 0.35), _DOT_EVERY),
    ):
        for x, y in points[::every]:
            pygame.draw.aacircle(surface, fill, (x, y + drop), radius)
    surface.set_alpha(255, pygame.RLEACCEL)  # most of it is clear
    return surface
