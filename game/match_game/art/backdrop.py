"""The television studio: rays, a floor and velvet curtains."""

from concurrent.futures import Future

import pygame

from game.ui import game_backdrop
from game.ui.backdrop import backdrop
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, SCREEN, WHITE, mix
from game.ui.shapes import clear

VELVET = (176, 30, 84)
_FLOOR = 850
_TOP, _BOTTOM = (52, 22, 116), (168, 40, 122)


def prepare_backdrop() -> Future[pygame.Surface]:
    return game_backdrop.prepare(_studio)


def paint_backdrop(paint: Painter) -> None:
    if (studio := prepare_backdrop()).done():
        paint.image(studio.result())
    else:
        paint.fill(SCREEN, mix(_TOP, _BOTTOM, 0.5))


def _studio() -> pygame.Surface:
    surface = backdrop(_TOP, _BOTTOM, ("⭐", "✨", "🎉", "🎈"))
    rays, hub = clear((SCREEN.width, _FLOOR), WHITE), pygame.Vector2(SCREEN.centerx, _FLOOR)
    for angle in range(-93, 93, 12):
        ends = [hub + pygame.Vector2(0, -1500).rotate(angle + turn) for turn in (0, 6)]
        pygame.draw.polygon(rays, (255, 226, 190, 17), [hub, *ends])
    surface.blit(rays)
    surface.fill(mix(INK, VELVET, 0.22), (0, _FLOOR, SCREEN.width, SCREEN.height))
    surface.fill(mix(GOLD, INK, 0.3), (0, _FLOOR, SCREEN.width, 6))
    for fold in (2, 1, 0):
        shade = mix(VELVET, INK, 0.18 * fold)
        for x in (fold * 26, SCREEN.width - fold * 26):
            pygame.draw.ellipse(surface, shade, (x - 30, -900 - 40 * fold, 60, 1900))
    for x in range(0, SCREEN.width, 160):
        pygame.draw.ellipse(surface, GOLD, (x - 6, -44, 172, 84))
        pygame.draw.ellipse(surface, VELVET, (x - 6, -50, 172, 84))
    return surface
