"""A leaf of a book in mid-turn. It is drawn as upright strips, each leaning a little more than the last."""

import math

import pygame

from game.engine.tween import arc
from game.ui.painter import Image, Painter

_STRIP = 6  # pixels
_CURL = 1.1  # radians by which the outer edge leads the fold, half-way through
_SWELL = 0.13  # how much taller an edge looks when it points at the viewer
_DARKEST = 0.62  # of its brightness, when it is seen edge on


def paint_page_turn(
    paint: Painter, book: pygame.Rect, before: Image, after: Image, t: float, by: int
) -> None:
    """The two images are whole screens, with a spread at `book`. `by` is 1 to go on, and -1 to go back."""
    half = book.width // 2
    for image, side in ((before, -by), (after, by)):
        leaf = book.move_to(width=half).move(half * (side > 0), 0)
        paint.surface.blit(image, leaf, leaf)
    across = height = 0.0
    for along in range(0, half, _STRIP):
        angle = min(math.pi, max(0.0, math.pi * t + _CURL * arc(t) * (along / half - 0.5)))
        start, across = across, across + _STRIP * math.cos(angle)
        height += _STRIP * math.sin(angle)
        image, side = (before, by) if angle < math.pi / 2 else (after, -by)
        source = pygame.Rect(
            book.centerx + (along if side > 0 else -along - _STRIP), book.top, _STRIP, book.height
        )
        left, right = sorted(round(book.centerx + by * x) for x in (start, across))
        place = pygame.Rect(left, 0, right - left, round(book.height * (1 + _SWELL * height / half)))
        shown = pygame.transform.scale(image.subsurface(source), place.size)
        light = round(255 * (1 - (1 - _DARKEST) * math.sin(angle) ** 2))
        shown.fill((light, light, light), special_flags=pygame.BLEND_RGB_MULT)
        paint.image(shown, place.move_to(centery=book.centery).topleft)
