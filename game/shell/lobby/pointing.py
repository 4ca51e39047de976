"""Where a lobby card can be clicked. A parent may set up a child's card without taking a seat."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.input.actions import Button
from game.ui.painter import Painter


def make_clickable(
    paint: Painter, card: pygame.Rect, has_hats: bool, press: Callable[[Button], object]
) -> None:
    half = card.width // 2
    places = {
        Button.NORTH: (card.left, card.top - 40, card.width, 84),
        Button.LEFT: (card.left, card.top + 44, half - 40, 186),
        Button.RIGHT: (card.centerx - 40, card.top + 44, half + 40, 186),
        Button.SELECT: (card.left, card.top + 230, card.width, 84),
        Button.SOUTH: (card.left, card.bottom - 200, card.width, 200),
    }
    if has_hats:
        places[Button.DOWN] = (card.right - 64, card.top + 164, 64, 88)
    for button, place in places.items():
        paint.clickable(place, partial(press, button))
