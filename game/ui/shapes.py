"""Smooth rounded shapes, made once and cached. Callers must not draw on what they get."""

import math
from functools import lru_cache
from itertools import pairwise

import pygame

from game.ui.palette import INK, Colour, mix
from game.ui.surface_cache import cached_surfaces

_SUPERSAMPLE = 4
_TIGHT_CURVE = 100  # a wider one is smooth enough with half of that


def clear(size: tuple[int, int], colour: Colour = INK) -> pygame.Surface:
    """A transparent surface. Its hidden colour is what smoothing blends into the edges."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface


@cached_surfaces(megabytes=1)
def _corner(radius: int, width: int) -> pygame.Surface:
    """Makes a top left corner. It is black, so that it will do for every colour."""
    fine = _SUPERSAMPLE if radius <= _TIGHT_CURVE else _SUPERSAMPLE // 2
    big = pygame.Surface((radius * fine,) * 2, pygame.SRCALPHA)
    pygame.draw.circle(big, (0, 0, 0), big.size, radius * fine, width * fine)
    return pygame.transform.smoothscale(big, (radius, radius))


def _rounded(size: tuple[int, int], colour: Colour, radius: int, width: int) -> pygame.Surface:
    w, h = size
    r = max(1, min(radius, w // 2, h // 2))
    surface = clear(size, colour)
    pygame.draw.rect(surface, colour, surface.get_rect(), width)
    corner = _corner(r, width)
    for right in (False, True):
        for low in (False, True):
            place = pygame.Rect(right * (w - r), low * (h - r), r, r)
            surface.fill((*colour, 0), place)
            surface.blit(pygame.transform.flip(corner, right, low), place, None, pygame.BLEND_RGBA_MAX)
    return surface


def put_disc(onto: pygame.Surface, centre: tuple[int, int], radius: int, colour: Colour) -> None:
    onto.blit(panel((2 * radius, 2 * radius), colour, radius, 0), (centre[0] - radius, centre[1] - radius))


def lip_colour(colour: Colour) -> Colour:
    return mix(colour, INK, 0.4)


@cached_surfaces(megabytes=5)
def panel(size: tuple[int, int], colour: Colour, radius: int, lip: int) -> pygame.Surface:
    """A rounded panel, with a darker lip along the bottom that gives it thickness."""
    if not lip:
        return _rounded(size, colour, radius, 0)
    surface = _rounded(size, lip_colour(colour), radius, 0)
    surface.blit(_rounded((size[0], max(1, size[1] - lip)), colour, radius, 0))
    return surface


@cached_surfaces(megabytes=2)
def ring(size: tuple[int, int], colour: Colour, radius: int, width: int) -> pygame.Surface:
    return _rounded(size, colour, radius, width)


@lru_cache(maxsize=64)
def arrow(size: int, direction: tuple[int, int], colour: Colour) -> pygame.Surface:
    big = clear((size * _SUPERSAMPLE,) * 2, colour)
    dx, dy = direction
    outline = ((0.48, 0), (0, 0.46), (0, 0.2), (-0.44, 0.2), (-0.44, -0.2), (0, -0.2), (0, -0.46))
    points = [((0.5 + a * dx - b * dy) * big.width, (0.5 + a * dy + b * dx) * big.width) for a, b in outline]
    pygame.draw.polygon(big, colour, points)
    return pygame.transform.smoothscale(big, (size, size))


@lru_cache(maxsize=64)
def diamond(size: int, lit: tuple[int, int], colour: Colour, unlit: Colour) -> pygame.Surface:
    """A pad's four face buttons, with the one in this direction lit and larger."""
    big = clear((size * _SUPERSAMPLE,) * 2, unlit)
    for dx, dy in ((0, -1), (-1, 0), (1, 0), (0, 1)):
        centre = ((0.5 + 0.3 * dx) * big.width, (0.5 + 0.3 * dy) * big.width)
        on = (dx, dy) == lit
        pygame.draw.circle(big, colour if on else unlit, centre, (0.2 if on else 0.14) * big.width)
    return pygame.transform.smoothscale(big, (size, size))


Stroke = tuple[tuple[float, float], ...]  # a line through points, from -1 to 1 each way


@lru_cache(maxsize=64)
def drawing(size: int, strokes: tuple[Stroke, ...], colour: Colour) -> pygame.Surface:
    """Draws the strokes as if with a round felt pen."""
    big = clear((size * _SUPERSAMPLE,) * 2, colour)
    hub, nib = pygame.Vector2(big.get_rect().center), big.width / 13
    for stroke in strokes:
        for start, end in pairwise(map(pygame.Vector2, stroke)):
            steps = math.ceil(start.distance_to(end) * size)
            for step in range(steps + 1):
                pygame.draw.circle(big, colour, hub + start.lerp(end, step / steps) * (hub.x - nib), nib)
    return pygame.transform.smoothscale(big, (size, size))


@lru_cache(maxsize=4)
def no_sign(size: int, colour: Colour) -> pygame.Surface:
    """A ring with a stroke through it, thin enough to see what is crossed out."""
    big = clear((size * _SUPERSAMPLE,) * 2, colour)
    hub, width = pygame.Vector2(big.get_rect().center), big.width // 14
    pygame.draw.circle(big, colour, hub, hub.x, width)
    pygame.draw.line(big, colour, hub * 0.35, hub * 1.65, width * 4 // 3)
    return pygame.transform.smoothscale(big, (size, size))


@lru_cache(maxsize=2)
def veil(width: int, alpha: int) -> pygame.Surface:
    """A strip of darkness, short enough to stay in the processor's cache while it is laid down the screen."""
    strip = pygame.Surface((width, 24), pygame.SRCALPHA)
    strip.fill((*mix(INK, (0, 0, 0), 0.4), alpha))
    return strip
