"""Watches all that is drawn, and lists text that is cut off, covered, too small or too near the edge."""

import pygame

from game.ui import painter
from game.ui.painter import Painter
from game.ui.palette import SAFE
from game.ui.text import SMALLEST

_GRAZE = 3  # pixels by which two boxes may meet: ink does not reach a box's corners


class Proofreader:
    def __init__(self, rig, monkeypatch):
        self.faults = {}  # each with a picture of the first frame that showed it
        self.screens = set()
        self._rig = rig
        self._texts = []  # (words, where their ink lies)
        self._found = set()
        self._fitted = None
        self._image = None
        text, panel, dim, render = Painter.text, Painter.panel, Painter.dim, painter.render

        def seen_render(fitted, *arguments):
            self._fitted, self._image = fitted, render(fitted, *arguments)
            return self._image

        def seen_text(paint, words, *arguments, **options):
            place = text(paint, words, *arguments, **options)
            self._read(paint, words, place, options.get("scale", 1))
            return place

        def seen_panel(paint, rect, *arguments, **options):
            panel(paint, rect, *arguments, **options)
            if paint.surface is rig.app.screen:
                self._cover("a panel", pygame.Rect(rect))

        def seen_dim(paint, *arguments):
            dim(paint, *arguments)
            self._texts.clear()

        monkeypatch.setattr(painter, "render", seen_render)
        monkeypatch.setattr(Painter, "text", seen_text)
        monkeypatch.setattr(Painter, "panel", seen_panel)
        monkeypatch.setattr(Painter, "dim", seen_dim)

    def look(self):
        """Proofreads the screen as it is now. Things in mid-flight may pass anywhere, so let them settle."""
        rig = self._rig
        self._texts, self._found = [], set()
        for scene in rig.stack.visible:
            scene.draw(rig.app.screen)
            if scene is not rig.top:
                self._texts, self._found = [], set()
        self.screens.add(type(rig.top).__name__)
        for fault in self._found:
            self.faults.setdefault(f"{rig.top.phase}: {fault}", rig.app.screen.copy())

    def _read(self, paint, words, place, scale):
        if self._fitted.cut:
            self._found.add(f"{words!r} is cut off")
        if self._fitted.size * scale < SMALLEST:
            self._found.add(f"{words!r} is too small")
        if paint.surface is self._rig.app.screen and words.strip():
            self._place(words, self._image.get_bounding_rect(128).move(place.topleft))

    def _place(self, words, ink):
        if not SAFE.contains(ink):
            self._found.add(f"{words!r} is in the outer 5%")
        self._cover(repr(words), ink)
        self._texts.append((words, ink))

    def _cover(self, what, rect):
        for words, ink in self._texts:
            if ink.inflate(-2 * _GRAZE, -2 * _GRAZE).colliderect(rect):
                self._found.add(f"{what} is over {words!r}")
