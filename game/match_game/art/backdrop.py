"""Builds a studio's backdrop from its decor, off the main thread, and paints it."""

from concurrent.futures import Future
from functools import lru_cache

import pygame

from game import background
from game.match_game.art.decor import Decor
from game.ui import game_backdrop, shapes
from game.ui.backdrop import backdrop
from game.ui.painter import Painter
from game.ui.palette import SCREEN, WHITE, mix

_POSTER_ROUNDING = 24


def prepare_backdrop(decor: Decor) -> Future[pygame.Surface]:
    return game_backdrop.prepare(_build, decor)


def paint_backdrop(paint: Painter, decor: Decor, seconds: float) -> None:
    if not (built := prepare_backdrop(decor)).done():
        paint.fill(SCREEN, mix(*decor.sky, 0.5))
        return
    paint.image(built.result())
    for index, prop in enumerate(decor.bobbing):
        x, y = prop.centre
        paint.picture(prop.emoji, (x, y + paint.sway(seconds + index, 3.4, 10)), prop.size)


def paint_poster(paint: Painter, decor: Decor, area: pygame.Rect) -> None:
    """Paints the whole studio, small."""
    if (poster := _order_poster(decor, area.size)).done():
        paint.image(poster.result(), area.topleft)
    else:
        paint.panel(area, mix(*decor.sky, 0.5), _POSTER_ROUNDING, 0)


def _build(decor: Decor) -> pygame.Surface:
    whole = backdrop(*decor.sky, decor.strewn)
    for scenery in decor.scenery:
        scenery.draw(whole)
    return whole


@lru_cache(maxsize=2)
def _order_poster(decor: Decor, size: tuple[int, int]) -> Future[pygame.Surface]:
    return background.pictures.submit(_poster, decor, size)


def _poster(decor: Decor, size: tuple[int, int]) -> pygame.Surface:
    whole, poster = _build(decor), shapes.clear(size)
    for prop in decor.bobbing:
        prop.draw(whole)
    pygame.draw.rect(poster, WHITE, poster.get_rect(), border_radius=_POSTER_ROUNDING)
    poster.blit(pygame.transform.smoothscale(whole, size), special_flags=pygame.BLEND_RGB_MULT)
    return poster
