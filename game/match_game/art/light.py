"""Soft light, drawn small and then enlarged to blur it."""

import pygame

from game.ui.palette import Colour
from game.ui.shapes import clear
from game.ui.surface_cache import cached_surfaces

BEAM = (720, 1010)
_ENLARGED = 6
_STEPS = 12
_WARM = (255, 206, 130)


@cached_surfaces(megabytes=3)
def beam() -> pygame.Surface:
    """A spotlight's cone, from the top of the screen down to its pool on the floor."""
    small = clear((BEAM[0] // _ENLARGED, BEAM[1] // _ENLARGED), _WARM)
    width, height = small.size
    pool = pygame.Rect(4, height - 30, width - 8, 26)
    cone = [(width * 0.44, 0), (width * 0.56, 0), pool.midright, pool.midleft]
    pygame.draw.polygon(small, (*_WARM, 84), cone)
    pygame.draw.ellipse(small, (*_WARM, 170), pool)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 2), BEAM)


@cached_surfaces(megabytes=1)
def glow(size: int, colour: Colour) -> pygame.Surface:
    small = clear((size // _ENLARGED,) * 2, colour)
    for step in range(_STEPS):
        radius = small.width / 2 * (1 - 0.6 * step / _STEPS)
        pygame.draw.circle(
            small, (*colour, round(220 * (step / _STEPS) ** 2)), small.get_rect().center, radius
        )
    return pygame.transform.smoothscale(small, (size, size))
