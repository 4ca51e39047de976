"""Pictures that are painted once and then only moved about."""

from collections.abc import Callable, Hashable

import pygame

from game.ui.painter import Painter
from game.ui.shapes import clear


class Sprites:
    """Whoever shows one question owns one of these, so nothing piles up."""

    def __init__(self) -> None:
        self._made: dict[Hashable, pygame.Surface] = {}

    def get(
        self, paint: Painter, key: Hashable, size: tuple[int, int], make: Callable[[Painter], object]
    ) -> pygame.Surface:
        key = (key, paint.settings.text_scale)
        if key not in self._made:
            self._made[key] = clear(size)
            make(paint.on(self._made[key]))
        return self._made[key]


def motion(paint: Painter, t: float) -> float:
    """How far a slide or a pop has come. With reduced motion it is over as soon as it begins."""
    return float(t > 0) if paint.settings.reduced_motion else t
