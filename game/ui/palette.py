"""Colours and the safe area. INK is for text on the bright colours, WHITE and GOLD on the dark ones."""

from functools import lru_cache

import pygame

Colour = tuple[int, int, int]

INK: Colour = (35, 26, 69)
NIGHT: Colour = (58, 44, 112)
WHITE: Colour = (255, 255, 255)
CREAM: Colour = (255, 246, 224)
GOLD: Colour = (255, 208, 64)
CORAL: Colour = (255, 125, 92)
SKY: Colour = (61, 184, 245)
MINT: Colour = (96, 218, 150)
LILAC: Colour = (190, 158, 255)
PINK: Colour = (255, 150, 200)
MIST: Colour = (200, 192, 226)

SIDES = (CORAL, SKY)  # the two cube players, or the two teams
SEATS = (CORAL, SKY, MINT, GOLD, LILAC, PINK, MIST)

SCREEN = pygame.Rect(0, 0, 1920, 1080)
SAFE = SCREEN.inflate(-192, -108)  # a TV may crop the outer 5%


@lru_cache(maxsize=256)  # each frame asks for the same shades
def mix(a: Colour, b: Colour, t: float) -> Colour:
    red, green, blue = (round(x + (y - x) * t) for x, y in zip(a, b, strict=True))
    return red, green, blue
