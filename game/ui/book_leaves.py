"""The two blank leaves of an open book."""

import pygame

from game.ui import shapes
from game.ui.painter import Image, canvas
from game.ui.palette import WHITE, Colour, mix
from game.ui.surface_cache import cached_surfaces

_FOLD = 70  # how far the fold's shadow reaches on each leaf


@cached_surfaces(megabytes=11)
def blank_leaves(size: tuple[int, int], paper: Colour, hills: Colour, radius: int) -> Image:
    """They have spots, a row of hills along the foot, and a shadow in the fold."""
    paint, (width, height) = canvas(size), size
    paint.fill((0, 0, width, height), paper)
    for row, y in enumerate(range(30, height, 62)):
        for x in range(30 + row % 2 * 31, width, 62):
            paint.disc((x, y), 5, mix(paper, WHITE, 0.35))
    for x in range(0, width + 1, width // 12):
        paint.disc((x, height + 46), 84, mix(paper, hills, 0.4))
    for step in range(_FOLD):
        shade = round(255 - 70 * (1 - step / _FOLD) ** 3)
        for x in (width // 2 - 1 - step, width // 2 + step):
            paint.surface.fill((shade, shade, shade), (x, 0, 1, height), pygame.BLEND_RGB_MULT)
    paint.surface.blit(shapes.panel(size, WHITE, radius, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return paint.finished()
