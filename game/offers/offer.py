"""One thing that a player can do. A screen lists these, and never looks at a press, a click or a tap."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import TypeVar

import pygame

from game.engine.input.actions import CROSS, DIRECTIONS, Button, Via
from game.engine.wording import word
from game.phones.view import Style
from game.resources.pictures import Colour, ImageFile

Act = Callable[[], object]
Value = TypeVar("Value")

SIDEWAYS = (Button.LEFT, Button.RIGHT)
UP_AND_DOWN = (Button.UP, Button.DOWN)
SHOULDERS = (Button.LB, Button.RB)
ON_OFF = ((True, "On"), (False, "Off"))


@dataclass(frozen=True)
class OnPhone:
    """Says how an offer looks on a phone, where its label and picture are not enough."""

    style: Style | None = None  # with none, it follows from how the offer is reached on the TV
    chosen: bool = False
    badge: str | ImageFile = ""
    colour: Colour | None = None
    title: str = ""  # over it, and over those next to it that have the same
    label: str = ""  # these two stand in for the offer's own, since a phone has more room than a prompt
    picture: str = ""


@dataclass(frozen=True)
class Offer:
    """With a `button`, that button takes it and the prompt bar says so. With a `place` it can be clicked.

    With a place and no button, the focus can move to it. With neither, only a phone shows it.
    """

    label: str
    picture: str | ImageFile = ""
    act: Act | None = None  # with none, it is shown but cannot be taken just now
    about: str = ""  # a sentence that the screen may show while it has the focus
    _: KW_ONLY
    button: Button | None = None
    also: tuple[Button, ...] = ()  # these take it too, and are not shown
    place: pygame.Rect | None = None  # where the screen paints it
    via: Via = Via.ANY
    prompt: bool = True  # whether its button is in the prompt bar
    bar: pygame.Rect | None = None  # another row of prompts than the screen's own
    verb: str = "Choose"  # the prompt for taking it while it has the focus
    verb_picture: str = "👍"
    says: tuple[str, ...] | None = None  # on getting the focus, in place of its label
    advice: tuple[str, ...] = ()  # said to a player who presses nothing
    sound: str = "select"
    escapes: bool = False  # Esc takes it. Where no offer says so, Esc is the button that goes back
    hover: Act | None = None
    held: bool = False  # it is taken as the pointer goes down, so that it can be held like a button
    on_phone: OnPhone = OnPhone()

    @property
    def shown_buttons(self) -> tuple[Button, ...]:
        return (self.button,) if self.button else ()

    @property
    def takes_focus(self) -> bool:
        return self.place is not None and not self.shown_buttons and Via.BUTTONS in self.via

    @property
    def lines(self) -> tuple[str, ...]:
        return (word(self.label),) if self.says is None else self.says

    def act_for(self, button: Button) -> Act | None:
        return self.act if button is self.button or button in self.also else None


@dataclass(frozen=True, kw_only=True)
class Stepper(Offer):
    """Goes back and on through some values, or pages. It has a pair of buttons, or else takes the focus."""

    step: Callable[[int], object]  # given -1 or 1
    value: str = ""  # it may be anybody's text
    pair: tuple[Button, Button] | None = None
    back_place: pygame.Rect | None = None  # a click here goes back, and one on its `place` goes on
    sound: str = "turn"

    @property
    def shown_buttons(self) -> tuple[Button, ...]:
        return self.pair or ()

    @property
    def lines(self) -> tuple[str, ...]:
        return (word(self.label), word(self.value)) if self.says is None else self.says

    def act_for(self, button: Button) -> Act | None:
        if self.pair and button in (*self.pair, *self.also):
            return partial(self.step, -1 if button is self.pair[0] else 1)
        return None


@dataclass(frozen=True, kw_only=True)
class Steering(Offer):
    """The directions move something. A pointer and a phone need offers of their own for where it can go."""

    move: Callable[[int, int], object]  # given how far across and how far down
    ways: tuple[Button, ...] = CROSS  # those that are shown
    via: Via = Via.BUTTONS
    sound: str = "move"

    @property
    def shown_buttons(self) -> tuple[Button, ...]:
        return self.ways

    def act_for(self, button: Button) -> Act | None:
        return partial(self.move, *DIRECTIONS[button]) if button in (*self.ways, *self.also) else None


def stepper(
    label: str,
    picture: str,
    values: Sequence[tuple[Value, str]],
    now: Value,
    change: Callable[[Value], object],
    about: str = "",
) -> Stepper:
    """Goes round these values, each of which has its name."""
    at = next((index for index, (value, _) in enumerate(values) if value == now), 0)

    def step(by: int) -> None:
        change(values[(at + by) % len(values)][0])

    return Stepper(label, picture, about=about, step=step, value=values[at][1])


def field_stepper(
    label: str, picture: str, owner: object, name: str, values: Sequence[tuple[Value, str]], about: str = ""
) -> Stepper:
    """Makes a stepper over one attribute of an object."""
    return stepper(label, picture, values, getattr(owner, name), partial(setattr, owner, name), about)


def back_offer(act: Act, label: str = "Back") -> Offer:
    return Offer(
        label, "", act, button=Button.EAST, also=(Button.START,), sound="back", on_phone=OnPhone(Style.BACK)
    )
