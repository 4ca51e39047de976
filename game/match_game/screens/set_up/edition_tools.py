"""A card's prompts as buttons on the card: a mouse would cross other cards on its way to the prompt bar."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.input.actions import Button
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK
from game.ui.prompts import Prompt

_SIZE = 64


def paint_tools(
    paint: Painter, card: pygame.Rect, prompts: Sequence[Prompt], press: Callable[[Button], object]
) -> None:
    place = pygame.Rect(card.right - _SIZE, card.bottom - 22, _SIZE, _SIZE)
    for prompt in prompts:
        if prompt.picture and isinstance(prompt.buttons, Button) and prompt.buttons is not Button.SOUTH:
            paint.disc(place.center, _SIZE // 2 - 1, INK)
            paint.disc(place.center, _SIZE // 2 - 5, CREAM)
            paint.picture(prompt.picture, place.center, 38)
            paint.clickable(place, partial(press, prompt.buttons))
            place = place.move(-_SIZE, 0)
