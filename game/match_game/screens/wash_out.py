"""A wave that sweeps the desks and leaves every chip where it was."""

import math

import pygame

from game.engine.tween import arc
from game.ui.painter import Painter
from game.ui.palette import SCREEN, SKY, WHITE, mix


def paint_wave(paint: Painter, t: float) -> None:
    if paint.settings.reduced_motion:
        return
    level = SCREEN.bottom + 90 - 520 * arc(t)

    def height(x: float, layer: int) -> float:
        return level + 46 * layer + 30 * math.sin(x / 130 + layer * 2 + t * (9 if layer % 2 else -9))

    for layer, colour in enumerate((mix(SKY, WHITE, 0.7), SKY, mix(SKY, (20, 60, 190), 0.5))):
        crest = [(x, height(x, layer)) for x in range(0, SCREEN.width + 1, 20)]
        pygame.draw.polygon(paint.surface, colour, [*crest, (SCREEN.right, 1300), (0, 1300)])
    for index, swimmer in enumerate(("🦆", "🐠", "⛵", "🐳")):
        x = 60 + index * 430 + 500 * t
        paint.picture(swimmer, (x, height(x, 1) - 30), 120, angle=paint.sway(t + index / 3, 0.4, 12))
