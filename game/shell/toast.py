"""Short notices that drop in over any screen."""

from collections import deque

import pygame

from game.engine.stack import Scene
from game.engine.tween import ease_out, span
from game.storage.settings import Settings
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK, SAFE
from game.ui.text import font

_SECONDS = 2.2


class Toasts(Scene):
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.waiting: deque[tuple[str, str]] = deque(maxlen=3)
        self._age = 0.0

    def show(self, words: str, picture: str) -> None:
        if (words, picture) not in self.waiting:
            self.waiting.append((words, picture))

    def update(self, dt: float) -> None:
        self._age = self._age + dt if self.waiting else 0.0
        if self._age > _SECONDS:
            self.waiting.popleft()
            self._age = 0.0

    def draw(self, screen: pygame.Surface) -> None:
        if not self.waiting:
            return
        paint = Painter(screen, self._settings)
        words, picture = self.waiting[0]
        box = pygame.Rect(0, 0, min(SAFE.width, font(48).size(words)[0] + 150), 96)
        hidden = 1 - ease_out(span(min(self._age, _SECONDS - self._age), 0, 0.2))
        box.midtop = (SAFE.centerx, SAFE.top - (0 if self._settings.reduced_motion else round(160 * hidden)))
        paint.panel(box.inflate(12, 12), INK, 54, 0)
        paint.panel(box, CREAM, 48, 0)
        paint.picture(picture, (box.left + 60, box.centery), 68)
        paint.text(words, (box.left + 108, box.top + 8, box.width - 134, 80), 40)
