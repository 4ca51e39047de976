"""Draws assets/icon.png: two matching cubes on a couch. Run `python -m tools.make_icon`."""

import math

import pygame

from game.paths import ASSETS
from game.ui.palette import CORAL, GOLD, INK, NIGHT, WHITE, mix

SIZE = 512
_FINE = 4  # drawn this much larger and shrunk, for smooth edges


def draw() -> pygame.Surface:
    canvas = pygame.Surface((SIZE * _FINE, SIZE * _FINE), pygame.SRCALPHA)
    canvas.fill((*NIGHT, 0))

    def box(colour, rect, radius):
        pygame.draw.rect(canvas, colour, [side * _FINE for side in rect], border_radius=radius * _FINE)

    def dot(x, y, radius):
        pygame.draw.aacircle(canvas, INK, (x * _FINE, y * _FINE), radius * _FINE)

    box(NIGHT, (16, 16, 480, 480), 104)
    for x in (104, 372):
        box(mix(CORAL, INK, 0.5), (x, 396, 36, 44), 10)
    box(mix(CORAL, INK, 0.22), (76, 196, 360, 170), 50)
    for x in (108, 264):
        box(mix(GOLD, CORAL, 0.55), (x, 112, 140, 190), 32)
        box(mix(GOLD, WHITE, 0.55), (x, 112, 140, 90), 32)
        box(GOLD, (x, 144, 140, 146), 26)
        dot(x + 42, 198, 13)
        dot(x + 98, 198, 13)
        for degrees in range(25, 156):
            turn = math.radians(degrees)
            dot(x + 70 + 34 * math.cos(turn), 222 + 34 * math.sin(turn), 7)
    box(CORAL, (90, 304, 332, 102), 26)
    for x in (46, 398):
        box(mix(CORAL, WHITE, 0.22), (x, 266, 68, 140), 32)
    return pygame.transform.smoothscale(canvas, (SIZE, SIZE))


if __name__ == "__main__":
    pygame.image.save(draw(), ASSETS / "icon.png")
