"""Keeps the part of a screen that stands still, so that a frame copies it and paints only what moves."""

from collections.abc import Callable

import pygame

from game.engine.app import App
from game.ui.painter import Painter


class StillLayer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._copy = app.screen_copy
        self._parts: dict[tuple[int, ...], object] = {}

    def paint(self, paint: Painter, shows: object, draw: Callable[[], object]) -> None:
        """`draw` covers the whole screen, and `shows` is everything that its picture depends on."""
        surface, wanted = paint.surface, (self, paint.settings.text_scale, shows)
        if wanted == self._copy.holds:
            self._copy.draw(surface)
            return
        draw()
        self._parts = {}
        if self._is_whole(surface):
            self._copy.retake(wanted)

    def paint_part(
        self, paint: Painter, area: pygame.Rect, shows: object, draw: Callable[[], object]
    ) -> None:
        """After `paint`, for an area that changes more often than the rest. `draw` is clipped to it."""
        surface, clip = paint.surface, paint.surface.get_clip()
        if self._parts.get(tuple(area)) != shows:
            surface.set_clip(clip.clip(area))
            draw()
            surface.set_clip(clip)
            if self._is_whole(surface):
                self._copy.retake_part(area)
                self._parts[tuple(area)] = shows

    def _is_whole(self, surface: pygame.Surface) -> bool:
        """Even the last frame of a slide may have put some words off."""
        app = self._app
        return surface is app.screen and surface.get_clip().size == surface.size and not app.sliding
