"""The kinds of scenery that a studio is built from. They use no cache, so a background job may draw them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, pairwise
from random import Random
from typing import Protocol

import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from game.ui.palette import INK, SCREEN, WHITE, Colour, mix
from game.ui.pictures import render_emoji
from game.ui.shapes import clear

FLOOR = 850
Area = tuple[int, int, int, int]

_BAND = 180  # rows of a see-through layer at a time: making a whole one would hold a frame up


class Scenery(Protocol):
    def draw(self, surface: Surface) -> None: ...


def _shape(surface: Surface, colour: Colour, corners: Sequence[Point]) -> None:
    pygame.draw.polygon(surface, colour, corners)
    pygame.draw.aalines(surface, colour, True, corners)


@dataclass(frozen=True)
class Oval:
    colour: Colour
    area: Area

    def draw(self, surface: Surface) -> None:
        box = pygame.FRect(self.area)
        rim = (
            Vector2(0.5, 0).rotate(degrees).elementwise() * Vector2(box.size) for degrees in range(0, 360, 3)
        )
        _shape(surface, self.colour, [point + box.center for point in rim])


@dataclass(frozen=True)
class Rays:
    """They spread from a hub: searchlights, sunbeams, or the stripes of a tent."""

    colour: Colour
    alpha: int
    hub: tuple[int, int]
    degrees: int = 6

    def draw(self, surface: Surface) -> None:
        for top in range(0, SCREEN.height, _BAND):
            sheet, hub = clear((SCREEN.width, _BAND), self.colour), Vector2(self.hub) - (0, top)
            for angle in range(0, 360, 2 * self.degrees):
                ends = [hub + Vector2(0, 2600).rotate(angle + lean * self.degrees / 2) for lean in (-1, 1)]
                pygame.draw.polygon(sheet, (*self.colour, self.alpha), [hub, *ends])
            surface.blit(sheet, (0, top))


@dataclass(frozen=True)
class Specks:
    """Stars, fireflies or sprinkles, or bubbles if they are `hollow`."""

    colours: tuple[Colour, ...]
    count: int
    radius: int
    area: Area = (0, 0, SCREEN.width, FLOOR)
    hollow: bool = False

    def draw(self, surface: Surface) -> None:
        scatter, box = Random(self.count), pygame.Rect(self.area)
        for _ in range(self.count):
            centre = (scatter.randrange(box.left, box.right), scatter.randrange(box.top, box.bottom))
            radius = self.radius * scatter.uniform(0.35, 1)
            pygame.draw.aacircle(surface, scatter.choice(self.colours), centre, radius, 3 * self.hollow)


@dataclass(frozen=True)
class Hills:
    """A rolling edge, filled down to the foot of the screen, or up to the top if it is `hanging`."""

    colour: Colour
    level: int
    height: int
    length: int
    hanging: bool = False

    def draw(self, surface: Surface) -> None:
        across = range(-8, SCREEN.width + 9, 8)
        edge = [
            (x, self.level + self.height * math.sin(x * math.tau / self.length + self.level)) for x in across
        ]
        base = -1 if self.hanging else SCREEN.bottom
        _shape(surface, self.colour, [*edge, (across[-1], base), (across[0], base)])


@dataclass(frozen=True)
class Floor:
    """With a `chequer`, it is tiled."""

    colour: Colour
    edge: Colour
    chequer: Colour | None = None

    def draw(self, surface: Surface) -> None:
        def corner(column: int, depth: int) -> Point:
            return SCREEN.centerx + column * (120 + depth * 0.6), FLOOR + depth

        surface.fill(self.colour, (0, FLOOR, SCREEN.width, SCREEN.height))
        for row, (far, near) in enumerate(pairwise((0, 36, 84, 148, 232))):
            for left in range(-8 + row % 2, 8, 2):
                tile = [corner(left, far), corner(left + 1, far), corner(left + 1, near), corner(left, near)]
                _shape(surface, self.chequer or self.colour, tile)
        surface.fill(self.edge, (0, FLOOR, SCREEN.width, 6))


@dataclass(frozen=True)
class Curtains:
    folds: tuple[Colour, ...]  # from the edge of the screen inwards

    def draw(self, surface: Surface) -> None:
        for fold, colour in reversed(list(enumerate(self.folds))):
            for x in (fold * 26, SCREEN.width - fold * 26):
                Oval(colour, (x - 30, -900 - 40 * fold, 60, 1900)).draw(surface)


@dataclass(frozen=True)
class Scallops:
    """They hang along the top. With several `depths` they are drips."""

    colours: tuple[Colour, ...]
    rim: Colour
    width: int = 160
    depths: tuple[int, ...] = (34,)

    def draw(self, surface: Surface) -> None:
        across = range(0, SCREEN.width, self.width)
        for lower, colours in ((6, (self.rim,)), (0, self.colours)):
            for x, colour, depth in zip(across, cycle(colours), cycle(self.depths), strict=False):
                reach = depth + lower
                Oval(colour, (x - 6, -reach - 16, self.width + 12, 2 * reach + 16)).draw(surface)


@dataclass(frozen=True)
class Bunting:
    colours: tuple[Colour, ...]
    level: int
    sag: int
    swags: int

    def draw(self, surface: Surface) -> None:
        def string(x: int) -> Vector2:
            return Vector2(x, self.level + self.sag * abs(math.sin(x * math.pi * self.swags / SCREEN.width)))

        for x, colour in zip(range(4, SCREEN.width, 64), cycle(self.colours), strict=False):
            _shape(surface, colour, [string(x), string(x + 56), string(x + 28) + Vector2(0, 52)])
        pygame.draw.aalines(
            surface, self.colours[0], False, [string(x) for x in range(0, SCREEN.width + 1, 8)]
        )


@dataclass(frozen=True)
class Poles:
    """There is a striped one at each side."""

    colour: Colour
    stripe: Colour
    width: int = 56

    def draw(self, surface: Surface) -> None:
        pole = Surface((self.width, SCREEN.height))
        pole.fill(self.colour)
        for y in range(0, SCREEN.height + 96, 96):
            _shape(pole, self.stripe, [(0, y), (self.width, y - 44), (self.width, y), (0, y + 44)])
        pole.fill((215, 205, 220), (self.width * 3 // 4, 0, self.width, SCREEN.height), pygame.BLEND_RGB_MULT)
        for x in (12, SCREEN.width - 12 - self.width):
            surface.blit(pole, (x, 0))


@dataclass(frozen=True)
class Wall:
    """It is of stone, with battlements, or else with a pointed `roof`."""

    colour: Colour
    area: Area
    roof: Colour | None = None

    def draw(self, surface: Surface) -> None:
        box = pygame.Rect(self.area)
        surface.fill(mix(self.colour, INK, 0.3), box.clip(SCREEN))
        for row, y in enumerate(range(box.top, box.bottom, 44)):
            for x in range(box.left - row % 2 * 44, box.right, 88):
                stone = mix(self.colour, WHITE, (x * 7 + y * 13) % 5 / 100)
                pygame.draw.rect(surface, stone, box.clip(x + 2, y + 2, 84, 40), border_radius=6)
        if self.roof:
            tip = (box.centerx, box.top - box.width)
            _shape(surface, self.roof, [(box.left - 20, box.top), (box.right + 20, box.top), tip])
            _shape(surface, mix(self.roof, INK, 0.25), [box.midtop, (box.right + 20, box.top), tip])
            return
        for x in range(box.left, box.right, 88):
            pygame.draw.rect(surface, self.colour, (x + 2, box.top - 40, 48, 42), border_radius=6)


@dataclass(frozen=True)
class Fronds:
    """Weed that grows from the foot of the screen, or creepers that are `hanging` from the top."""

    colour: Colour
    stems: tuple[tuple[int, int], ...]  # how far across each is, and how long
    hanging: bool = False

    def draw(self, surface: Surface) -> None:
        root, way = (0, 1) if self.hanging else (SCREEN.bottom, -1)
        for x, length in self.stems:
            stem = [Vector2(x + 16 * math.sin(up / 60 + x), root + way * up) for up in range(0, length, 12)]
            pygame.draw.lines(surface, self.colour, False, stem, 8)
            for index, joint in enumerate(stem[::-3]):
                along = Vector2(0, way * 62).rotate(48 if index % 2 else -48)
                bulges = [
                    (t / 8, side * math.sin(t * math.pi / 8)) for side in (1, -1) for t in range(9)[::side]
                ]
                leaf = [joint + along * t + along.rotate(90) * bulge / 5 for t, bulge in bulges]
                _shape(surface, mix(self.colour, WHITE, index % 2 / 10), leaf)


@dataclass(frozen=True)
class Prop:
    """One that is `far` off is faint, so that words can be read over it."""

    emoji: str
    centre: tuple[int, int]
    size: int
    angle: int = 0
    far: bool = False

    def draw(self, surface: Surface) -> None:
        image = pygame.transform.rotozoom(render_emoji(self.emoji, self.size), self.angle, 1)
        image.set_alpha(72 if self.far else 255)
        surface.blit(image, image.get_rect(center=self.centre))


@dataclass(frozen=True)
class Border:
    """These pictures take turns, right across the screen."""

    emoji: tuple[str, ...]
    level: int
    size: int
    pitch: int
    angle: int = 0

    def draw(self, surface: Surface) -> None:
        scatter = Random(self.level)
        for x, emoji in zip(
            range(self.pitch // 3, SCREEN.width, self.pitch), cycle(self.emoji), strict=False
        ):
            centre = (x, self.level + scatter.randint(-6, 6))
            Prop(emoji, centre, self.size, self.angle + scatter.randint(-16, 16)).draw(surface)
