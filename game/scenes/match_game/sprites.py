"""Pictures that are painted once and then only moved about."""

from collections.abc import Callable, Hashable

import pygame

from game.ui.painter import Painter
from game.ui.shapes import clear
from game.ui.slabs import Slab


class Sprites:
    """Whoever shows one question owns one of these, so nothing piles up."""

    def __init__(self) -> None:
        self._made: dict[Hashable, pygame.Surface] = {}
        self._slabs: dict[pygame.Surface, Slab] = {}

    def get(
        self, paint: Painter, key: Hashable, size: tuple[int, int], make: Callable[[Painter], object]
    ) -> pygame.Surface:
        key = (key, paint.settings.text_scale)
        if key not in self._made:
            self._made[key] = clear(size)
            make(paint.on(self._made[key]))
        return self._made[key]

    def slab(self, image: pygame.Surface, radius: int) -> Slab:
        """One of these that is a panel from edge to edge, in the form that is quickest to draw."""
        if image not in self._slabs:
            self._slabs[image] = Slab(image.convert(), radius)
        return self._slabs[image]


def motion(paint: Painter, t: float) -> float:
    """How far a slide or a pop has come. With reduced motion it is over as soon as it begins."""
    return float(t > 0) if paint.settings.reduced_motion else t
