"""The real keyboard while a scene takes text from it."""

import pygame

from game.engine.input.actions import Typed

_ENTER = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
_DELETE_DELAY = 0.4
_DELETE_EVERY = 0.08


class TextInput:
    def __init__(self) -> None:
        self.active = False
        self._down: set[int] = set()
        self._stale: set[int] = set()  # down since before typing began, and repeated by the system
        self._typed: list[Typed] = []
        self._next_delete: float | None = None
        pygame.key.stop_text_input()  # SDL starts with it on, and a held key would open an accent menu

    def switch(self, active: bool) -> None:
        self.active = active
        self._stale = set(self._down)
        self._typed = []
        self._next_delete = None
        if active:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def feed(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._down.add(event.scancode)
            self._stale.clear()  # only the latest key repeats
            if self.active and event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
                self._typed.append(Typed(text=" ".join(pygame.scrap.get_text().split())))
            elif self.active:
                self._press(event.scancode)
        elif event.type == pygame.KEYUP:
            self._down.discard(event.scancode)
            self._stale.discard(event.scancode)
            if event.scancode == pygame.KSCAN_BACKSPACE:
                self._next_delete = None
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._down.clear()
            self._stale.clear()
            self._next_delete = None
        elif event.type == pygame.TEXTINPUT and self.active and not self._stale:
            self._typed.append(Typed(text=event.text))

    def take(self, dt: float) -> list[Typed]:
        """This frame's typing, in order."""
        typed, self._typed = self._typed, []
        if self._next_delete is not None and not typed:
            self._next_delete -= dt
            if self._next_delete <= 0:
                self._next_delete = max(self._next_delete + _DELETE_EVERY, _DELETE_EVERY / 2)
                typed.append(Typed(delete=True))
        return typed

    def _press(self, scancode: int) -> None:
        self._next_delete = None
        if scancode == pygame.KSCAN_BACKSPACE:
            self._next_delete = _DELETE_DELAY
            self._typed.append(Typed(delete=True))
        elif scancode in _ENTER:
            self._typed.append(Typed(enter=True))
