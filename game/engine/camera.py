"""What happens to the whole picture: a slide from one screen to the next, and a shake."""

from functools import cached_property

import pygame

from game.engine.tween import Tween, ease_in_out
from game.engine.window import BLOCK
from game.storage.settings import Settings

_EDGE = ((255, 208, 64), (255, 125, 92), (61, 184, 245))
_STRIPE = 2 * BLOCK


class Camera:
    def __init__(self, screen: pygame.Surface, settings: Settings) -> None:
        self._screen = screen
        self._settings = settings
        self._slide = Tween(settings, 0.32)
        self._way = -1
        self._shake = Tween(settings, 0.4)
        self._pixels = 0.0

    @cached_property
    def _leaving(self) -> pygame.Surface:
        """It holds the last frame of the screen that is sliding away."""
        return pygame.Surface(self._screen.size, 0, self._screen)

    def slide(self, back: bool) -> None:
        """The last frame leaves to the left, or to the right when going back."""
        if not self._settings.reduced_motion:
            self._leaving.blit(self._screen)
            self._way = 1 if back else -1
            self._slide.start()

    def shake(self, pixels: float) -> None:
        self._pixels = pixels
        self._shake.start()

    def update(self, dt: float) -> None:
        self._slide.update(dt)
        self._shake.update(dt)

    @property
    def sliding(self) -> bool:
        return self._slide.running

    @property
    def uncovered(self) -> pygame.Rect:
        """The part of the screen that the last one has left."""
        whole = self._screen.get_rect()
        if not self.sliding:
            return whole
        width = min(whole.width, abs(self._leaving_place.left))
        return pygame.Rect(0 if self._way > 0 else whole.width - width, 0, width, whole.height)

    @property
    def _leaving_place(self) -> pygame.Rect:
        travel = self._screen.width + len(_EDGE) * _STRIPE
        blocks = round(ease_in_out(self._slide.t) * travel / BLOCK)
        return self._screen.get_rect().move(self._way * blocks * BLOCK, 0)

    def draw(self) -> None:
        screen = self._screen
        if jolt := self._shake.shake(self._pixels):
            screen.scroll(0, jolt)
        if self.sliding:
            old = self._leaving_place
            screen.blit(self._leaving, old)
            for index, colour in enumerate(_EDGE):
                x = old.left - (index + 1) * _STRIPE if self._way > 0 else old.right + index * _STRIPE
                screen.fill(colour, screen.get_rect().clip(x, 0, _STRIPE, screen.height))
