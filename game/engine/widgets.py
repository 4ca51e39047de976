"""The live pygame-gui elements that lie over what a screen paints, and work out hovers, clicks and scrolling.

They are transparent, because pygame-gui's round corners take tens of milliseconds and megabytes each.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame
from pygame_gui import UI_BUTTON_PRESSED, UI_BUTTON_START_PRESS, UIManager
from pygame_gui.core.drawable_shapes import DrawableShape
from pygame_gui.elements import UIButton, UIVerticalScrollBar

from game.engine.input.targets import NOWHERE, Position, Rows, Targets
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


class _Outline(DrawableShape):
    """A place with no pictures. A button's usual shape keeps about ten of its own size."""

    def collide_point(self, point: pygame.typing.Point) -> bool:
        return bool(self.containing_rect.collidepoint(point))

    def set_active_state(self, state_id: str) -> None:
        pass


class _Button(UIButton):
    def __init__(
        self, manager: Manager, hovered: Callable[[], None], clicked: Callable[["_Button"], None]
    ) -> None:
        self._on_hover = hovered
        replies = {UI_BUTTON_PRESSED: lambda: clicked(self), UI_BUTTON_START_PRESS: lambda: None}
        super().__init__(pygame.Rect(0, 0, 1, 1), "", manager, command=replies)

    def rebuild(self) -> None:
        self.drawable_shape = _Outline(self.rect, {}, ["normal"], self.ui_manager)

    def cover(self, rect: pygame.Rect) -> None:
        self.visible = True
        if self.rect != rect and self.drawable_shape:
            self.rect = self.drawable_shape.containing_rect = rect
            self.hovered = False

    def on_hovered(self) -> None:
        self._on_hover()

    def on_unhovered(self) -> None:
        """The focus stays where it is."""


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
        """Whether the scroll bar is held."""
        return bool(self._bar and self._bar.sliding_button and self._bar.sliding_button.held)

    def hover(self, position: Position) -> None:
        self._place()
        self._manager.position = position
        hand = pygame.SYSTEM_CURSOR_HAND if self._targets.at(position) else pygame.SYSTEM_CURSOR_ARROW
        self._manager.set_active_cursor(pygame.Cursor(hand))
        self._manager.update(0)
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

    def _hovered(self) -> None:
        target = self._targets.at(self._manager.position)
        if target and target.on_hover and not self._held:
            target.on_hover()

    def _clicked(self, button: _Button) -> None:
        """The screen has been painted again since the press began, and may now offer something else."""
        target = self._targets.at(self._manager.position)
        if target and target.rect.size == button.rect.size:
            target.on_click()

    def _place(self) -> None:
        if self._held:
            return
        targets = self._targets.all
        while len(self._buttons) < len(targets):
            self._buttons.append(_Button(self._manager, self._hovered, self._clicked))
        for button, target in zip(self._buttons, targets, strict=False):
            button.cover(target.rect)
        for button in self._buttons[len(targets) :]:
            button.visible = button.hovered = False
        self._place_bar(self._targets.rows)

    def _place_bar(self, rows: Rows | None) -> None:
        shape = rows and (rows.bar, rows.room, rows.count)
        if shape != self._bar_shape:
            if self._bar:
                self._bar.kill()
            self._bar = UIVerticalScrollBar(rows.bar, rows.room / rows.count, self._manager) if rows else None
            self._bar_shape = shape
        if rows and self._bar:
            self._bar.set_scroll_from_start_percentage(rows.first / rows.count)
