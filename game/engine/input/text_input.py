"""Decides which of SDL's events are typing, while a scene takes text from the real keyboard."""

import pygame

from game.engine.input.keyboard import ENTER, WINDOW_KEYS, key_name

_REPEAT = (400, 80)  # milliseconds until a held key first repeats, and then between repeats
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)  # it moves the caret


class TextInput:
    def __init__(self) -> None:
        self._down: set[int] = set()
        self.switch(False)  # SDL starts with it on, and a held key would open an accent menu

    def switch(self, active: bool) -> None:
        self.active = active
        self._stale = set(self._down)  # down since before typing began, and repeated by the system
        self._typed: list[pygame.Event] = []
        if active:
            pygame.key.start_text_input()
            pygame.key.set_repeat(*_REPEAT)
        else:
            pygame.key.stop_text_input()
            pygame.key.set_repeat(0)

    def is_repeat(self, event: pygame.Event) -> bool:
        """Ask this before the event is fed. A repeat may edit text, but it never presses a button."""
        return event.type == pygame.KEYDOWN and event.scancode in self._down

    def feed(self, event: pygame.Event) -> None:
        if self.active and self._is_typing(event):
            self._typed.append(event)
        if event.type == pygame.KEYDOWN:
            self._down.add(event.scancode)
            self._stale.clear()  # only the latest key repeats
        elif event.type == pygame.KEYUP:
            self._down.discard(event.scancode)
            self._stale.discard(event.scancode)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._down.clear()
            self._stale.clear()

    def take(self) -> list[pygame.Event]:
        """Returns this frame's typing, in order."""
        typed, self._typed = self._typed, []
        return typed

    def _is_typing(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN:  # a held Enter would finish one line after another
            name = key_name(event)
            return name not in WINDOW_KEYS and not (self.is_repeat(event) and name == ENTER)
        return event.type in _MOUSE or (event.type == pygame.TEXTINPUT and not self._stale)
