"""The base of screens that are worked through one menu."""

from collections.abc import Callable, Sequence

import pygame

from game.engine.input.actions import Action, Button
from game.shell.couch import Screen
from game.shell.idle import IdleLine
from game.shell.voice_lines import Call, word
from game.ui.menu import Menu, Row, Stepper


class MenuScreen(Screen):
    """Subclasses set `menu`, and draw it in `paint`."""

    menu: Menu

    def make_menu(self, rows: Callable[[], Sequence[Row]], area: pygame.Rect) -> Menu:
        return Menu(rows, area, self.settings, self.audio)

    @property
    def focus_lines(self) -> tuple[str, ...]:
        return tuple(map(word, self.menu.focused_words))

    @property
    def idle_line(self) -> IdleLine | None:
        advice = Call.PRESS_CHANGE if isinstance(self.menu.focused, Stepper) else Call.PRESS_CHOOSE
        return IdleLine((*self.focus_lines, advice), self.menu.prompts[-1])

    def handle(self, action: Action) -> None:
        if action.button in (Button.EAST, Button.START):
            self.go_back()
        else:
            self.menu.handle(action)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.menu.update(dt)
