"""The live pygame-gui elements that lie over what a screen paints, and do its pointing and typing.

The buttons are transparent, because pygame-gui's round corners take tens of milliseconds and megabytes each.
"""

from functools import cache
from pathlib import Path
from typing import Any

import pygame
from pygame_gui import UI_BUTTON_PRESSED, UI_BUTTON_START_PRESS, UIManager
from pygame_gui.core.drawable_shapes import DrawableShape
from pygame_gui.elements import UIButton, UITextEntryLine, UIVerticalScrollBar

from game.engine.input.targets import NOWHERE, Position, Rows, Target, Targets
from game.engine.window import SIZE
from game.paths import ASSETS


class Manager(UIManager):
    """It goes by the events that it is given, so a pointer that has been hidden hovers over nothing."""

    def __init__(self, theme: Path | dict[str, Any]) -> None:
        super().__init__(SIZE, theme, enable_live_theme_updates=False)
        self.get_theme().shape_cache.cache_surfaces.clear()  # 4 MB, for shapes that are never drawn
        self.position: Position = NOWHERE

    def get_mouse_position(self) -> Position:
        return self.position

    def set_text_hovered(self, hovering_text_input: bool) -> None:
        """The pointer keeps its shape, which a line of text that closed would leave changed."""

    def update(self, time_delta: float) -> None:
        self.get_theme().shape_cache.cache_short_term_lookup.clear()  # or it would want those 4 MB back
        super().update(time_delta)


Colours = tuple[tuple[str, tuple[int, int, int]], ...]  # by their names in a theme


@cache
def _text_manager(font: Path, size: int, colours: Colours) -> Manager:
    look = {
        "font": {"name": font.stem, "size": str(size), "regular_path": str(font)},
        "colours": {name: "#{:02X}{:02X}{:02X}".format(*colour) for name, colour in colours},
        "misc": {"border_width": "0", "shadow_width": "0"},
    }
    manager = Manager({"text_entry_line": look})
    manager.paste_text_enabled = False  # what is pasted must be checked first
    return manager


class EntryLine(UITextEntryLine):
    """Its owner feeds, updates and draws it, so that it lasts no longer than its owner does."""

    def __init__(self, place: pygame.Rect, font: Path, size: int, colours: Colours) -> None:
        self._manager = _text_manager(font, size, colours)
        super().__init__(place, self._manager)
        self.kill()  # type: ignore[no-untyped-call]  # it only leaves the manager
        repeat = pygame.key.get_repeat()
        self.focus()  # type: ignore[no-untyped-call]
        pygame.key.set_repeat(*repeat)  # `focus` sets this for the whole program

    def alive(self) -> bool:
        return True

    @property
    def selection(self) -> tuple[int, int]:
        """With nothing selected, both ends are at the caret."""
        start, end = sorted(self.select_range)
        return (start, end) if start < end else (self.edit_position, self.edit_position)

    def hold(self, text: str, caret: int, hidden: bool) -> None:
        """The text is neither translated nor read as HTML. If it is hidden, no font ever sees it."""
        self.select_range = [0, 0]
        if hidden != self.is_text_hidden:
            self.set_text("")
            self.set_text_hidden(hidden)  # type: ignore[no-untyped-call]
        self.set_text(text)
        self.edit_position, self.cursor_has_moved_recently = caret, True
        self.update(0)  # it takes two to scroll to the caret, and a frame makes only one

    def process_event(self, event: pygame.Event) -> bool:
        self._manager.position = getattr(event, "pos", self._manager.position)
        return super().process_event(event)

    def update(self, time_delta: float) -> None:
        self._manager.update(0)
        super().update(time_delta)


class _Outline(DrawableShape):
    """It has a place and no pictures. A button's usual shape keeps about ten of its own size."""

    def collide_point(self, point: pygame.typing.Point) -> bool:
        return bool(self.containing_rect.collidepoint(point))

    def set_active_state(self, state_id: str) -> None:
        pass


class _Button(UIButton):
    def __init__(self, manager: Manager, target: Target, layer: int) -> None:
        self.target = target
        replies = {UI_BUTTON_PRESSED: self._released, UI_BUTTON_START_PRESS: self._pressed}
        super().__init__(target.rect, "", manager, starting_height=layer, command=replies)

    def _pressed(self) -> None:
        if self.target.on_press:
            self.target.on_click()

    def _released(self) -> None:
        if not self.target.on_press:
            self.target.on_click()

    def rebuild(self) -> None:
        self.drawable_shape = _Outline(self.rect, {}, ["normal"], self.ui_manager)

    def cover(self, target: Target) -> None:
        self.visible, self.target = True, target
        if self.rect != target.rect and self.drawable_shape:
            self.rect = self.drawable_shape.containing_rect = target.rect
            self.hovered = False

    def on_hovered(self) -> None:
        """It has no look to change."""

    on_unhovered = on_hovered


class Widgets:
    """They are moved into place only when the pointer does something, so they cost a pad's player nothing."""

    def __init__(self, targets: Targets) -> None:
        self._targets = targets
        self._manager = Manager(ASSETS / "theme.json")
        self._buttons: list[_Button] = []
        self._bar: UIVerticalScrollBar | None = None
        self._bar_shape: object = None

    @property
    def sliding(self) -> bool:
        """It is true while the scroll bar is held."""
        return bool(self._bar and self._bar.sliding_button and self._bar.sliding_button.held)

    @property
    def hovered(self) -> object:
        return next((button.target.key for button in self._buttons if button.hovered), None)

    @property
    def held(self) -> object:
        return next((button.target.key for button in self._buttons if button.held), None)

    def hover(self, position: Position, finger: bool) -> None:
        """A finger has only come down there, which moves no focus."""
        self._place()
        self._manager.position = position
        self._manager.update(0)
        target = next((button.target for button in self._buttons if button.hovered), None)
        if target and target.on_hover and not (finger or self._held):
            target.on_hover()
        shape = pygame.SYSTEM_CURSOR_HAND if target else pygame.SYSTEM_CURSOR_ARROW
        self._manager.set_active_cursor(pygame.Cursor(shape))
        self._manager.update(0)  # which is when it changes the cursor
        if self._bar and self.sliding and (rows := self._targets.rows):
            rows.scroll_to(round(self._bar.start_percentage * rows.count))

    def button(self, event: pygame.Event) -> None:
        self._place()
        self._manager.position = event.pos
        self._manager.process_events(event)
        if self.sliding:
            self._manager.update(0)  # so that the bar knows where it was taken hold of

    def let_go(self) -> None:
        """The press that is under way will be no click."""
        if self._held:
            self._manager.process_events(pygame.Event(pygame.MOUSEBUTTONUP, pos=NOWHERE, button=1))

    def leave(self) -> None:
        self.let_go()
        self._manager.position = NOWHERE
        for button in self._buttons:
            button.hovered = False

    @property
    def _held(self) -> bool:
        return self.sliding or any(button.held for button in self._buttons)

    def _place(self) -> None:
        targets = self._targets.all
        if self._held:
            self._follow_held(targets)
            return
        for layer in range(len(self._buttons), len(targets)):  # a later one lies on top
            self._buttons.append(_Button(self._manager, targets[layer], layer + 1))
        for button, target in zip(self._buttons, targets, strict=False):
            button.cover(target)
        for button in self._buttons[len(targets) :]:
            button.visible = button.hovered = False
        self._place_bar(self._targets.rows)

    def _follow_held(self, targets: list[Target]) -> None:
        """The screen may have changed since the press began. A target that has gone is not clicked."""
        for button in self._buttons:
            if button.held:
                was = button.target
                alike = [each for each in targets if (each.key, each.rect.size) == (was.key, was.rect.size)]
                if now := [each for each in alike if each.rect.colliderect(was.rect)]:
                    button.target = now[-1]
                else:
                    self.let_go()

    def _place_bar(self, rows: Rows | None) -> None:
        shape = rows and (rows.bar, rows.room, rows.count)
        if shape != self._bar_shape:
            if self._bar:
                self._bar.kill()
            self._bar = UIVerticalScrollBar(rows.bar, rows.room / rows.count, self._manager) if rows else None
            self._bar_shape = shape
        if rows and self._bar:
            self._bar.set_scroll_from_start_percentage(rows.first / rows.count)
