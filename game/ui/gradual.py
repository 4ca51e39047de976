"""Paints a screen that slides in or is rehearsed, making only a few new words and pictures in each frame."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from time import perf_counter
from typing import Any

import pygame
from pygame.typing import Point, RectLike

from game.ui.painter import Drawn, Painter
from game.ui.pictures import Picture

SECONDS_A_FRAME = 0.0015  # what has been begun by then is finished, and the rest waits


@dataclass
class _Frame:
    spent: float = 0.0
    put_off: bool = False


@dataclass(frozen=True, kw_only=True)
class GradualPainter(Painter):
    """For one frame. They share `seen`: what has been in sight is never put off, so nothing blinks."""

    seen: set[Hashable]
    _frame: _Frame = field(default_factory=_Frame)

    @property
    def put_off(self) -> bool:
        """Whether anything was left for a later frame."""
        return self._frame.put_off

    def text(self, words: str, rect: RectLike, size: int, *look: Any, **named: Any) -> pygame.Rect:
        box = pygame.Rect(rect)
        draw = partial(super().text, words, box, size, *look, **named)
        return self.part((words, size), box, draw) or box

    def picture(self, source: Picture, centre: Point, size: int, scale: float = 1, angle: float = 0) -> None:
        box = pygame.Rect(0, 0, size, size).move_to(center=centre)
        self.part((source, size), box, partial(super().picture, source, centre, size, scale, angle))

    def part(self, name: Hashable, box: pygame.Rect, draw: Callable[[], Drawn]) -> Drawn | None:
        if name in self.seen:
            return draw()
        if self._frame.spent > SECONDS_A_FRAME:
            self._frame.put_off = True
            return None
        began = perf_counter()
        drawn = draw()
        self._frame.spent += perf_counter() - began
        if not self.hides(box):
            self.seen.add(name)
        return drawn
