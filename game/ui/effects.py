"""Confetti and big announcements."""

import random
from dataclasses import dataclass

import pygame
from pygame.typing import Point

from game.engine.tween import ease_out, overshoot, span
from game.storage.settings import Settings
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, SAFE, SCREEN, SEATS, WHITE, Colour


@dataclass
class _Scrap:
    place: pygame.Vector2
    speed: pygame.Vector2
    colour: Colour
    life: float


class Confetti:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._chance = random.Random(0)  # its own, so that looks never disturb a seeded game
        self._scraps: list[_Scrap] = []

    def burst(self, centre: Point, count: int = 40, power: float = 900) -> None:
        if self._settings.reduced_motion:
            return
        chance = self._chance
        for _ in range(count):
            speed = pygame.Vector2(0, -power * chance.uniform(0.3, 1)).rotate(chance.gauss(0, 50))
            life = chance.uniform(0.5, 1) * power / 600
            self._scraps.append(_Scrap(pygame.Vector2(centre), speed, chance.choice(SEATS[:6]), life))

    def update(self, dt: float) -> None:
        for scrap in self._scraps:
            scrap.speed *= 1 - min(1.0, 1.6 * dt)
            scrap.speed.y += 900 * dt
            scrap.place += scrap.speed * dt
            scrap.life -= dt
        self._scraps = [scrap for scrap in self._scraps if scrap.life > 0]

    def draw(self, paint: Painter) -> None:
        for scrap in self._scraps:
            size = 18 * min(1.0, scrap.life * 4)
            flutter = abs(scrap.life * 5 % 2 - 1)
            pygame.draw.rect(paint.surface, scrap.colour, (*scrap.place, size, 3 + size * flutter))


def draw_banner(
    paint: Painter,
    seconds: float,
    title: str,
    picture: str,
    detail: str = "",
    *,
    colour: Colour = GOLD,
    centre_y: int = SCREEN.centery,
) -> None:
    """A ribbon across the screen that has been up for `seconds`."""
    still = paint.settings.reduced_motion
    opened = 1.0 if still else ease_out(span(seconds, 0, 0.18))
    pop = 1.0 if still else overshoot(span(seconds, 0.05, 0.35))
    band = pygame.Rect(0, 0, SCREEN.width, (300 if detail else 230) * opened)
    band.centery = centre_y
    paint.surface.fill(colour, band.inflate(0, 24))
    paint.surface.fill(INK, band)
    y = centre_y - (42 if detail else 0)
    words = paint.text(title, (SAFE.left + 220, y - 90, SAFE.width - 440, 180), 150, colour, scale=pop)
    for x, lean in ((words.left - 115, 1), (words.right + 115, -1)):
        paint.picture(picture, (x, y), 150, pop, lean * paint.sway(seconds, 0.9, 10))
    if detail and opened == 1:
        paint.text(detail, (SAFE.left, centre_y + 50, SAFE.width, 84), 52, WHITE)
