"""A star or a medal that is still to be won."""

import pygame
from pygame.typing import Point

from game.ui.painter import Painter
from game.ui.pictures import picture
from game.ui.surface_cache import cached_surfaces


@cached_surfaces(megabytes=1)
def _faded(emoji: str, size: int) -> pygame.Surface:
    image = pygame.transform.grayscale(picture(emoji, size))
    image.fill((255, 255, 255, 90), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def paint_unearned(paint: Painter, emoji: str, centre: Point, size: int) -> None:
    paint.sprite(_faded(emoji, size), centre)
