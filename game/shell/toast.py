"""Short notices over any screen. They stand above the prompts, clear of the heading."""

from collections import deque

import pygame

from game.engine.tween import ease_out, span
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SAFE
from game.ui.prompts import BAR
from game.ui.text import font

_SECONDS = 2.2
_HEIGHT, _GAP = 68, 16


class Toasts:
    """None waits for another: the newest is at the bottom, and those before it move up."""

    def __init__(self) -> None:
        self.waiting: deque[tuple[str, str]] = deque(maxlen=3)
        self._ages: dict[tuple[str, str], float] = {}

    def show(self, words: str, picture: str) -> None:
        if (words, picture) not in self.waiting:
            self.waiting.append((words, picture))
            self._ages[words, picture] = 0.0

    def update(self, dt: float) -> None:
        self._ages = {toast: self._ages.get(toast, 0.0) + dt for toast in self.waiting}
        for toast, age in self._ages.items():
            if age > _SECONDS:
                self.waiting.remove(toast)

    def paint(self, paint: Painter, newest_only: bool = False) -> None:
        newest_first = list(reversed(self.waiting))
        for place, (words, picture) in enumerate(newest_first[:1] if newest_only else newest_first):
            box = pygame.Rect(0, 0, min(SAFE.width, font(44).size(words)[0] + 130), _HEIGHT)
            rising = 1 - ease_out(span(self._ages.get((words, picture), 0.0), 0, 0.2))
            dip = 0 if paint.settings.reduced_motion else round(_GAP * rising)
            box.midbottom = (SAFE.centerx, BAR.top - _GAP - place * (_HEIGHT + _GAP) + dip)
            paint.panel(box.inflate(12, 12), INK, 40, 0)
            paint.panel(box, CREAM, 34, 0, GOLD)
            paint.picture(picture, (box.left + 48, box.centery), 50)
            paint.text(words, (box.left + 86, box.top + 6, box.width - 112, _HEIGHT - 12), 36)
