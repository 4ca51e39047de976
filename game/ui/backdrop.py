"""The gradient behind the menus and The Match Game."""

import random
from functools import cache

import pygame

from game.ui.palette import SCREEN, Colour
from game.ui.pictures import render_emoji


def backdrop(top: Colour, bottom: Colour, emoji: tuple[str, ...]) -> pygame.Surface:
    """A whole screen, faintly strewn with the emoji."""
    ends = pygame.Surface((1, 2))
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), bottom)
    shades, surface = pygame.transform.smoothscale(ends, (1, SCREEN.height)), pygame.Surface(SCREEN.size)
    for y in range(SCREEN.height):
        surface.fill(shades.get_at((0, y)), (0, y, SCREEN.width, 1))
    scatter = random.Random(1)
    images = [render_emoji(each, 120) for each in emoji]
    marks = [pygame.transform.rotozoom(image, scatter.uniform(-25, 25), 1) for image in images * 2]
    for mark in marks:
        mark.set_alpha(26)
    for row in range(6):
        for column in range(9):
            centre = (column * 240 + row % 2 * 120 + scatter.randint(-25, 25), row * 210 + 20)
            mark = marks[(column + 3 * row) % len(marks)]
            surface.blit(mark, mark.get_rect(center=centre))
    return surface


@cache
def menu_backdrop() -> pygame.Surface:
    return backdrop((44, 28, 108), (16, 98, 126), ("⭐", "🎲", "🎈", "✨", "🧩"))
