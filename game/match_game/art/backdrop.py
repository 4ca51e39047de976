"""Builds a studio's backdrop from its decor, off the main thread, and paints it."""

from concurrent.futures import Future
from dataclasses import dataclass

import pygame

from game.match_game.art.decor import Decor
from game.ui import game_backdrop, shapes
from game.ui.backdrop import backdrop
from game.ui.painter import Painter
from game.ui.palette import SCREEN, WHITE, mix

POSTER = (704, 396)
_POSTER_ROUNDING = 24


@dataclass(frozen=True)
class Backdrop:
    whole: pygame.Surface  # without what bobs
    poster: pygame.Surface


def prepare_backdrop(decor: Decor) -> Future[Backdrop]:
    return game_backdrop.prepare(_build, decor)


def paint_backdrop(paint: Painter, decor: Decor, seconds: float) -> None:
    if not (built := prepare_backdrop(decor)).done():
        paint.fill(SCREEN, mix(*decor.sky, 0.5))
        return
    paint.image(built.result().whole)
    for index, prop in enumerate(decor.bobbing):
        x, y = prop.centre
        paint.picture(prop.emoji, (x, y + paint.sway(seconds + index, 3.4, 10)), prop.size)


def paint_poster(paint: Painter, decor: Decor, topleft: tuple[int, int]) -> None:
    if (built := prepare_backdrop(decor)).done():
        paint.image(built.result().poster, topleft)
    else:
        paint.panel((topleft, POSTER), mix(*decor.sky, 0.5), _POSTER_ROUNDING, 0)


def _build(decor: Decor) -> Backdrop:
    whole = backdrop(*decor.sky, decor.strewn)
    for scenery in decor.scenery:
        scenery.draw(whole)
    peopled = whole.copy()
    for prop in decor.bobbing:
        prop.draw(peopled)
    poster = shapes.clear(POSTER)
    pygame.draw.rect(poster, WHITE, poster.get_rect(), border_radius=_POSTER_ROUNDING)
    poster.blit(pygame.transform.smoothscale(peopled, POSTER), special_flags=pygame.BLEND_RGB_MULT)
    return Backdrop(whole, poster)
