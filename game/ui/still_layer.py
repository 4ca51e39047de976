"""Keeps the part of a screen that stands still, so that a frame copies it and paints only what moves."""

from collections.abc import Callable

import pygame

from game.engine.screen_copy import ScreenCopy
from game.ui.painter import Painter


class StillLayer:
    def __init__(self, screen: pygame.Surface) -> None:
        self._screen = screen
        self._copy = ScreenCopy(screen)
        self._holds: object = None

    def paint(self, paint: Painter, shows: object, draw: Callable[[], object]) -> None:
        """`draw` covers the whole screen, and `shows` is everything that its picture depends on."""
        surface, wanted = paint.surface, (paint.settings.text_scale, shows)
        if wanted == self._holds:
            self._copy.draw(surface)
            return
        draw()
        if surface is not self._screen or surface.get_clip().size != surface.size:
            return
        if self._copy.missing:
            self._copy.grow()
        else:
            self._copy.retake()
            self._holds = wanted
