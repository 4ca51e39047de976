"""Keeps the screen awake during play, since a desktop does not count a pad's presses as use."""

import pygame

LONG_IDLE = 10 * 60.0  # seconds


class ScreenSleep:
    def __init__(self) -> None:
        self._idle = 0.0

    def note_press(self) -> None:
        self._idle = 0.0

    def update(self, dt: float, hidden: bool) -> None:
        self._idle += dt
        allowed = hidden or self._idle > LONG_IDLE
        if allowed != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(allowed)
