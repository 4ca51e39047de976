"""Flat shapes with smooth edges: drawn large, then averaged down."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import numpy as np
import pygame
from pygame import Color, Surface, Vector2
from pygame.typing import ColorLike, Point

SCALE = 3


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._large = Surface((width * SCALE, height * SCALE), pygame.SRCALPHA)

    def shape(self, colour: ColorLike, points: Iterable[Point]) -> None:
        pygame.draw.polygon(self._large, colour, [Vector2(point) * SCALE for point in points])

    def disc(self, colour: ColorLike, centre: Point, radius: float) -> None:
        pygame.draw.circle(self._large, colour, Vector2(centre) * SCALE, radius * SCALE)

    def oval(self, colour: ColorLike, centre: Point, wide: float, high: float, angle: float = 0) -> None:
        ring = (heading(turn) for turn in range(0, 360, 6))
        self.shape(colour, (Vector2(p.x * wide, p.y * high).rotate(angle) + centre for p in ring))

    def stroke(
        self, colour: ColorLike, path: Sequence[Point], start: float, end: float | None = None
    ) -> None:
        """A round-ended line whose width goes from `start` to `end`."""
        taper = 0 if end is None else end - start
        for index, (a, b) in enumerate(pairwise(map(Vector2, path))):
            steps = int(a.distance_to(b) * 2) + 1
            for step in range(steps + 1):
                along = (index + step / steps) / (len(path) - 1)
                self.disc(colour, a.lerp(b, step / steps), (start + taper * along) / 2)

    def box(self, colour: ColorLike, area: tuple[float, float, float, float], corner: float = 0) -> None:
        pygame.draw.rect(self._large, colour, [n * SCALE for n in area], border_radius=round(corner * SCALE))

    @contextmanager
    def ball(self, colour: ColorLike, centre: Point, radius: int) -> Iterator["Canvas"]:
        """A disc, and a square canvas of its size for markings, which are cut off at its rim."""
        face, rim = Canvas(2 * radius, 2 * radius), Canvas(2 * radius, 2 * radius)
        face._large.fill(colour)
        yield face
        rim.disc("white", (radius, radius), radius)
        face._large.blit(rim._large, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        self._large.blit(face._large, (Vector2(centre) - (radius, radius)) * SCALE)

    def finish(self) -> Surface:
        width, height = self._large.width // SCALE, self._large.height // SCALE
        large = np.frombuffer(pygame.image.tobytes(self._large.premul_alpha(), "RGBA"), np.uint8)
        small = large.reshape(height, SCALE, width, SCALE, 4).mean(axis=(1, 3), dtype=np.float32)
        # Averaged with the alpha multiplied in, or edges would take a dark fringe.
        small[..., :3] *= 255 / np.maximum(small[..., 3:], 1)
        return pygame.image.frombytes(
            small.round().clip(0, 255).astype(np.uint8).tobytes(), (width, height), "RGBA"
        )


def heading(degrees: float) -> Vector2:
    """0 is right and 90 is down."""
    return Vector2(1, 0).rotate(degrees)


def arc(start: Point, angle: float, length: float, bend: float, steps: int = 40) -> list[Vector2]:
    """A path that sets off at `angle` and turns by `bend` degrees on its way."""
    path = [Vector2(start)]
    for step in range(steps):
        path.append(path[-1] + heading(angle + bend * step / steps) * length / steps)
    return path


def star(centre: Point, size: float, points: int, waist: float, turn: float = -90) -> list[Vector2]:
    """A star's outline. `waist` is the share of `size` that the notches reach."""
    return [
        heading(turn + 180 * n / points) * size * (waist if n % 2 else 1) + centre for n in range(2 * points)
    ]


def mix(a: ColorLike, b: ColorLike, share: float) -> Color:
    return Color(a).lerp(b, share)


def gradient(size: tuple[int, int], stops: Sequence[tuple[int, str]]) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    for (top, above), (bottom, below) in pairwise(stops):
        for y in range(top, bottom):
            surface.fill(mix(above, below, (y - top) / (bottom - top)), (0, y, size[0], 1))
    return surface


def mirrored(left: Surface) -> Surface:
    """The half and its mirror image, which costs no more tiles."""
    whole = Surface((left.width * 2, left.height), pygame.SRCALPHA)
    whole.blit(left, (0, 0))
    whole.blit(pygame.transform.flip(left, True, False), (left.width, 0))
    return whole


def glow(canvas: Canvas, colour: ColorLike, centre: Point, radius: int, strength: float) -> None:
    """A soft light. It replaces what is under it, so it is drawn first."""
    for ring in range(radius, 0, -1):
        canvas.disc((*Color(colour)[:3], round(255 * strength * (1 - ring / radius) ** 2)), centre, ring)
