"""What happens to the whole picture: a slide from one screen to the next, and a shake."""

import pygame

from game.engine.tween import Tween, ease_in_out
from game.storage.settings import Settings

_EDGE = ((255, 208, 64), (255, 125, 92), (61, 184, 245))
_STRIPE = 22


class Camera:
    def __init__(self, screen: pygame.Surface, settings: Settings) -> None:
        self._screen = screen
        self._settings = settings
        self._leaving: pygame.Surface | None = None
        self._slide = Tween(settings, 0.32)
        self._way = -1
        self._shake = Tween(settings, 0.4)
        self._pixels = 0.0

    def slide(self, back: bool) -> None:
        """The last frame leaves to the left, or to the right when going back."""
        if not self._settings.reduced_motion:
            self._leaving = self._leaving or pygame.Surface(self._screen.size, 0, self._screen)
            self._leaving.blit(self._screen)
            self._way = 1 if back else -1
            self._slide.start()

    def shake(self, pixels: float) -> None:
        self._pixels = pixels
        self._shake.start()

    def update(self, dt: float) -> None:
        self._slide.update(dt)
        self._shake.update(dt)

    def draw(self) -> None:
        screen = self._screen
        if jolt := self._shake.shake(self._pixels):
            screen.scroll(0, jolt)
        if self._leaving and self._slide.running:
            travel = screen.width + len(_EDGE) * _STRIPE
            old = screen.get_rect().move(self._way * ease_in_out(self._slide.t) * travel, 0)
            screen.blit(self._leaving, old)
            for index, colour in enumerate(_EDGE):
                x = old.left - (index + 1) * _STRIPE if self._way > 0 else old.right + index * _STRIPE
                screen.fill(colour, screen.get_rect().clip(x, 0, _STRIPE, screen.height))
