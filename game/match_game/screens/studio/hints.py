"""A bubble beside a player, which says why their press did not count. It is the same for every button."""

from enum import Enum

import pygame
from pygame.typing import Point

from game.engine.input.actions import Button
from game.engine.tween import Tween
from game.storage.settings import Settings
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, SAFE, WHITE
from game.ui.prompts import glyph

_BUBBLE = pygame.Rect(0, 0, 280, 60)  # low enough to fit above a desk, clear of its name


class Hint(Enum):
    """Each is a picture and its words."""

    LISTEN = ("👂", "Listen first")
    STOP = ("🛑", "Stop, then pick")
    STANDS = ("↩️", "Undo")


class Bubble:
    def __init__(self, settings: Settings) -> None:
        self._time = Tween(settings, 1.1)
        self._hint = Hint.LISTEN

    @property
    def hint(self) -> Hint | None:
        return self._hint if self._time.running else None

    def show(self, hint: Hint) -> None:
        self._hint = hint
        self._time.start()

    def update(self, dt: float) -> None:
        self._time.update(dt)

    def paint(self, paint: Painter, centre: Point, layouts: tuple[str, ...]) -> None:
        if not self.hint:
            return
        picture, words = self.hint.value
        bubble = _BUBBLE.move_to(center=centre).clamp(SAFE).move(self._time.shake(8), 0)
        paint.panel(bubble.inflate(8, 8), GOLD, 34, 0)
        paint.panel(bubble, INK, 30, 0)
        room = bubble.inflate(-20, -8)
        if self.hint is Hint.STANDS and layouts:
            button = glyph(Button.RB, layouts[:1])
            paint.sprite(button, (room.left + button.width / 2, room.centery))
            room.left, room.width = room.left + button.width, room.width - button.width
        paint.picture(picture, (room.left + 24, room.centery), 42)
        paint.text(words, (room.left + 50, room.top, room.width - 50, room.height), 36, WHITE)
