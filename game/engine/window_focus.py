"""Whether anybody is looking: the window's focus, and sleep."""

import time

import pygame

_SLEEP = 3.0  # seconds between two frames that mean the machine was asleep


class WindowFocus:
    def __init__(self) -> None:
        self.away = False  # something took the players' eyes off the game, and nobody has pressed since
        self.minimised = False
        self._last_frame: float | None = None

    def feed(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            lost = event.type == pygame.WINDOWFOCUSLOST
            self.away |= lost
            self.minimised &= lost
        elif event.type == pygame.WINDOWMINIMIZED:
            self.minimised = self.away = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self.minimised = False

    def watch(self) -> None:
        """Call it once a frame. Only the wall clock goes on during sleep on every system."""
        now = time.time()
        self.away |= now - (self._last_frame or now) > _SLEEP
        self._last_frame = now
