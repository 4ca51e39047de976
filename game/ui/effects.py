"""Confetti, bounces, sunbursts and big announcements."""

import random
from dataclasses import dataclass

import pygame
from pygame.typing import Point

from game.engine.tween import arc, ease_out, overshoot, span
from game.storage.settings import Settings
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, SAFE, SCREEN, SEATS, WHITE, Colour
from game.ui.pictures import Picture, picture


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


def paint_bouncing(
    paint: Painter, source: Picture, centre: Point, size: int, seconds: float, period: float, height: float
) -> None:
    """It jumps, and squashes as it lands."""
    t = 0 if paint.settings.reduced_motion else seconds / period % 1
    squash = min(0.2, height / size) * arc(span(t, 0.75, 1))
    paint.squashed(picture(source, size), (centre[0], centre[1] - height * arc(span(t, 0, 0.75))), squash)


def paint_sunburst(paint: Painter, centre: Point, radius: float, colour: Colour, seconds: float) -> None:
    """Rays that grow out from behind somebody, and turn slowly."""
    still = paint.settings.reduced_motion
    reach = pygame.Vector2(radius * (1 if still else ease_out(span(seconds, 0, 0.4))), 0)
    hub = pygame.Vector2(centre)
    for ray in range(12):
        angle = ray * 30 + (0 if still else seconds * 16)
        pygame.draw.polygon(
            paint.surface, colour, [hub, *(hub + reach.rotate(angle + lean) for lean in (-7, 0, 7))]
        )


def draw_banner(
    paint: Painter,
    seconds: float,
    title: str,
    emoji: str,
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
        paint.picture(emoji, (x, y), 150, pop, lean * paint.sway(seconds, 0.9, 10))
    if detail and opened == 1:
        paint.text(detail, (SAFE.left, centre_y + 50, SAFE.width, 84), 52, WHITE)
