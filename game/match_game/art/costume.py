"""The stiff parts of the host's body. Each is upright, and `size` is that of the host's face."""

from collections.abc import Sequence

import pygame
from pygame import Vector2

from game.ui.palette import CREAM, GOLD, INK, MIST, NIGHT, WHITE, Colour
from game.ui.shapes import clear
from game.ui.surface_cache import cached_surfaces

_FACE = 400  # pixels in which the parts are drawn, before they are shrunk to smooth their edges
_EDGE = 10

_Stroke = tuple[tuple[int, int], tuple[int, int], int]  # from, to, and the radius of its round ends


def _shrunk(big: pygame.Surface, size: int) -> pygame.Surface:
    return pygame.transform.smoothscale_by(big, size / _FACE)


def _draw_strokes(onto: pygame.Surface, strokes: Sequence[_Stroke], colour: Colour) -> None:
    """One dark edge goes round them all."""
    for shade, wider in ((INK, _EDGE), (colour, 0)):
        for start, end, radius in strokes:
            for step in range(13):
                pygame.draw.circle(onto, shade, Vector2(start).lerp(end, step / 12), radius + wider)


@cached_surfaces(megabytes=0.5)
def blazer(size: int, stripes: Colour) -> pygame.Surface:
    big, cloth = clear((330, 310)), pygame.Rect(20, 20, 290, 270)
    pygame.draw.rect(big, CREAM, cloth)
    for x in range(cloth.left + 12, cloth.right, 58):
        pygame.draw.rect(big, stripes, (x, cloth.top, 30, cloth.height))
    pygame.draw.polygon(big, INK, ((96, 20), (234, 20), (165, 186)))
    pygame.draw.polygon(big, WHITE, ((108, 20), (222, 20), (165, 162)))
    for y in (204, 248):
        _draw_strokes(big, [((165, y), (165, y), 9)], GOLD)
    shape = clear(big.size)
    pygame.draw.rect(shape, WHITE, cloth, 0, 56, 110, 110)
    big.blit(shape, special_flags=pygame.BLEND_RGBA_MIN)
    pygame.draw.rect(big, INK, cloth.inflate(_EDGE, _EDGE), _EDGE + 2, 60, 114, 114)
    return _shrunk(big, size)


@cached_surfaces(megabytes=0.2)
def open_glove(size: int) -> pygame.Surface:
    """Its fingers point up, and its palm is in the middle."""
    big = clear((230, 230))
    tips = ((36, 112), (76, 44), (120, 32), (162, 52))
    _draw_strokes(big, [((115, 126), (115, 126), 50), *(((115, 126), tip, 19) for tip in tips)], WHITE)
    return _shrunk(big, size)


@cached_surfaces(megabytes=0.2)
def microphone(size: int) -> pygame.Surface:
    """The fist that holds it is in the middle."""
    big = clear((150, 360))
    _draw_strokes(big, [((75, 90), (75, 250), 15)], NIGHT)
    _draw_strokes(big, [((75, 66), (75, 66), 44)], MIST)
    pygame.draw.rect(big, GOLD, (34, 76, 82, 14), 0, 7)
    pygame.draw.circle(big, WHITE, (60, 48), 11)
    _draw_strokes(big, [((75, 184), (75, 184), 44), ((50, 160), (100, 160), 18)], WHITE)
    for y in (174, 198):
        pygame.draw.line(big, MIST, (62, y), (112, y), 7)
    return _shrunk(big, size)


@cached_surfaces(megabytes=0.1)
def shoe(size: int) -> pygame.Surface:
    """Its toe points right, and its ankle is in the middle."""
    big = clear((240, 120))
    _draw_strokes(big, [((116, 66), (186, 66), 28), ((182, 58), (182, 58), 36)], GOLD)
    pygame.draw.circle(big, WHITE, (192, 46), 9)
    return _shrunk(big, size)
