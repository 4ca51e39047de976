"""Small round things, drawn large and then shrunk to smooth their edges."""

import pygame
from pygame import Vector2

from game.engine.input.layout import ANY_PAD, layout_named
from game.ui import symbols
from game.ui.palette import GOLD, INK, MIST, NIGHT, WHITE, Colour, mix
from game.ui.shapes import clear, put_disc
from game.ui.surface_cache import cached_surfaces

BLUE_CHIP, RED_CHIP, WHITE_CHIP = (40, 96, 220), (216, 44, 60), WHITE
DIAL_STEPS = 120
_DIAL = 132


@cached_surfaces(megabytes=0.3)
def dial(steps: int, rim: Colour, face: Colour) -> pygame.Surface:
    """A clock's face, with so many of `DIAL_STEPS` lit on its rim."""
    big = clear((3 * _DIAL, 3 * _DIAL))
    hub = Vector2(big.get_rect().center)
    pygame.draw.circle(big, INK, hub, hub.x)
    pygame.draw.circle(big, NIGHT, hub, hub.x - 12)
    if steps:
        edge = [hub + Vector2(0, 12 - hub.x).rotate(-360 * step / DIAL_STEPS) for step in range(steps + 1)]
        pygame.draw.polygon(big, rim, [hub, *edge])
    pygame.draw.circle(big, face, hub, hub.x - 54)
    return pygame.transform.smoothscale(big, (_DIAL, _DIAL))


@cached_surfaces(megabytes=0.1)
def peg(size: int) -> pygame.Surface:
    big = clear((240, 240))
    for colour, centre, radius in (
        (INK, (120, 120), 120),
        (mix(GOLD, (200, 100, 0), 0.6), (120, 120), 104),
        (GOLD, (114, 110), 90),
        (WHITE, (86, 78), 26),
    ):
        pygame.draw.circle(big, colour, centre, radius)
    return pygame.transform.smoothscale(big, (size, size))


@cached_surfaces(megabytes=0.2)
def chip(colour: Colour) -> pygame.Surface:
    big, hub = clear((300, 300)), Vector2(150, 150)
    marks = BLUE_CHIP if colour == WHITE_CHIP else WHITE
    pygame.draw.circle(big, INK, hub, 150)
    pygame.draw.circle(big, colour, hub, 138)
    for angle in range(0, 360, 45):
        pygame.draw.circle(big, marks, hub + Vector2(0, 112).rotate(angle), 20)
    pygame.draw.circle(big, MIST, hub, 76, 10)
    return pygame.transform.smoothscale(big, (96, 96))


@cached_surfaces(megabytes=0.1)
def lying_chip(colour: Colour) -> pygame.Surface:
    big = clear((200, 128))
    pygame.draw.ellipse(big, INK, (0, 28, 200, 100))
    pygame.draw.ellipse(big, mix(colour, INK, 0.25), (6, 24, 188, 94))
    big.blit(pygame.transform.smoothscale(chip(colour), (200, 96)))
    return pygame.transform.smoothscale(big, (50, 32))


@cached_surfaces(megabytes=0.1)
def bulb(colour: Colour) -> pygame.Surface:
    image = clear((22, 22))
    put_disc(image, (11, 11), 11, INK)
    put_disc(image, (11, 11), 8, colour)
    return image


@cached_surfaces(megabytes=0.3)
def four_buttons(size: int, layout: str = ANY_PAD) -> pygame.Surface:
    """A pad's face buttons, in the colours of its make."""
    big = clear((size * 4, size * 4))
    for control, (dx, dy) in symbols.POSITIONS.items():
        colour = symbols.colour_of(layout_named(layout).family, control)
        pygame.draw.circle(big, colour, ((2 + 1.25 * dx) * size, (2 + 1.25 * dy) * size), 0.74 * size)
    return pygame.transform.smoothscale(big, (size, size))
