"""The parts of a phone's view that any screen can use: its buttons, and a menu."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.input.actions import DIRECTIONS, Button
from game.phones.view import Choice, Group, Style
from game.ui.prompts import Prompt

_ARROWS = {Button.UP: "⬆️", Button.LEFT: "⬅️", Button.RIGHT: "➡️", Button.DOWN: "⬇️"}
_SHOULDERS = {Button.LB: "◀️", Button.RB: "▶️"}
_SIDEWAYS = (Button.LEFT, Button.RIGHT)

BACK = Prompt(Button.EAST, "Back")
TURN_PAGES = (Prompt(Button.LEFT, "Page before"), Prompt(Button.RIGHT, "Next page"))

Press = Callable[[Button], object]


def cross(press: Press) -> Group:
    arrows = [Choice(button.name.title(), arrow, partial(press, button)) for button, arrow in _ARROWS.items()]
    return Group(Style.CROSS, arrows)


def prompt_buttons(prompts: Sequence[Prompt], press: Press) -> Group:
    """One for each button that the TV offers, apart from pairs of directions and the whole cross."""
    choices = {
        button: Choice(prompt.label, _picture(prompt, button), partial(press, button))
        for prompt in prompts
        for button in (prompt.buttons if isinstance(prompt.buttons, tuple) else (prompt.buttons,))
        if button not in DIRECTIONS or button is prompt.buttons
    }
    return Group(Style.BUTTONS, list(choices.values()))


def _picture(prompt: Prompt, button: Button) -> str:
    if isinstance(prompt.buttons, tuple) and button in _SHOULDERS:
        return _SHOULDERS[button]
    return prompt.picture or _ARROWS.get(button, "↩️" if button is Button.EAST else "")
