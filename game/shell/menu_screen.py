"""The base of screens that are worked through one menu."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.engine.input.actions import DIRECTIONS, Action, Button, Device
from game.phones.view import PhoneView, Style, way_back
from game.shell.couch import Screen
from game.shell.idle import IdleLine
from game.shell.phone_views import BACK, cross, menu_groups, prompt_buttons
from game.shell.voice_lines import Call, word
from game.ui.menu import CHANGE, CHOOSE, MOVE, Menu, Row, Stepper


class MenuScreen(Screen):
    """Subclasses set `menu`, and draw it in `paint`."""

    menu: Menu
    phone_picture = ""

    def make_menu(self, rows: Callable[[], Sequence[Row]], area: pygame.Rect) -> Menu:
        return Menu(rows, area, self.settings, self.audio)

    @property
    def focus_lines(self) -> tuple[str, ...]:
        return tuple(map(word, self.menu.focused_words))

    @property
    def idle_line(self) -> IdleLine | None:
        advice = Call.PRESS_CHANGE if isinstance(self.menu.focused, Stepper) else Call.PRESS_CHOOSE
        return IdleLine((*self.focus_lines, advice), self.menu.prompts[-1])

    def phone_view(self, device: Device) -> PhoneView:
        """The rows themselves, and the prompts that are not about moving through them."""
        others = [prompt for prompt in self._prompts_shown if prompt not in (MOVE, CHANGE, CHOOSE, BACK)]
        press = partial(self.press_on, device)
        steers = any(DIRECTIONS.keys() & each.buttons for each in others if isinstance(each.buttons, tuple))
        more_rows = replace(prompt_buttons(others, press), style=Style.ROWS)
        groups = [*[cross(press)] * steers, *menu_groups(self.menu), more_rows]
        groups += [way_back(partial(press, Button.EAST))] * (BACK in self._prompts_shown)
        return PhoneView(self.phone_title, self.phone_picture, groups=groups)

    @property
    def phone_title(self) -> str:
        return self.title_lines[0].rstrip(".") if self.title_lines else "Choose"

    def handle(self, action: Action) -> None:
        if action.button in (Button.EAST, Button.START):
            self.go_back()
        else:
            self.menu.handle(action)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.menu.update(dt)
