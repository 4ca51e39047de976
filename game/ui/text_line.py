"""pygame-gui's line of text, which has a caret and a selection for the pointer and the arrow keys."""

from functools import cache

import pygame
from pygame_gui.elements import UITextEntryLine

from game.engine.widgets import Manager
from game.resources.fonts import font_path, has_glyph
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, WHITE

_SIZE = 44
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


@cache
def _manager(size: int) -> Manager:
    colours = {
        "dark_bg": WHITE,
        "normal_text": INK,
        "selected_bg": GOLD,
        "selected_text": INK,
        "text_cursor": INK,
    }
    manager = Manager(
        {
            "text_entry_line": {
                "font": {"name": "fredoka", "size": str(size), "regular_path": str(font_path())},
                "colours": {name: "#{:02X}{:02X}{:02X}".format(*colour) for name, colour in colours.items()},
                "misc": {"border_width": "0", "shadow_width": "0"},
            }
        }
    )
    manager.paste_text_enabled = False  # pasted text comes as typing, which is checked
    return manager


def can_show(text: str) -> bool:
    """pygame-gui knows one font at a time, and NUL crashes it."""
    return text.isprintable() and all(has_glyph(font_path(), character) for character in text)


class TextLine:
    """Only the latest one is alive."""

    def __init__(self, rect: pygame.Rect, text_scale: float) -> None:
        self._manager = _manager(round(_SIZE * text_scale))
        self._manager.clear_and_reset()  # type: ignore[no-untyped-call]
        self._entry = UITextEntryLine(rect, self._manager)
        self._entry.focus()
        pygame.key.set_repeat(0)  # which `focus` turns on for the whole program

    @property
    def text(self) -> str:
        return self._entry.get_text()

    @property
    def selection(self) -> tuple[int, int]:
        """With nothing selected, both ends are at the caret."""
        start, end = sorted(self._entry.select_range)
        return (start, end) if start < end else (self._entry.edit_position,) * 2

    def show(self, text: str, caret: int) -> None:
        """The text must be one that it `can_show`."""
        self._entry.select_range = [0, 0]
        self._entry.set_text(text)
        self._entry.edit_position = caret
        self._entry.cursor_has_moved_recently = True
        self._manager.update(0)  # it takes two to scroll to the caret, and a frame makes only one

    def feed(self, event: pygame.Event) -> None:
        """Characters and Backspace are left out: they reach the text by way of the game's own checks."""
        if event.type in _MOUSE:
            self._manager.position = event.pos
            self._entry.process_event(event)
        elif event.type == pygame.KEYDOWN and event.key != pygame.K_BACKSPACE:
            self._entry.process_event(event)

    def update(self, dt: float) -> None:
        self._manager.update(dt)

    def draw(self, paint: Painter) -> None:
        self._manager.draw_ui(paint.surface)
