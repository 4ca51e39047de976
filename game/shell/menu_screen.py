"""The base of screens that are worked through one menu."""

from collections.abc import Callable, Sequence

import pygame

from game.engine.input.actions import Action, Button
from game.shell.couch import Screen
from game.ui.menu import Menu, Row


class MenuScreen(Screen):
    """Subclasses set `menu`, and draw it in `paint`."""

    menu: Menu

    def make_menu(self, rows: Callable[[], Sequence[Row]], area: pygame.Rect) -> Menu:
        return Menu(rows, area, self.settings, self.audio)

    def handle(self, action: Action) -> None:
        if action.button in (Button.EAST, Button.START):
            self.go_back()
        else:
            self.menu.handle(action)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.menu.update(dt)
