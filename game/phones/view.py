"""What a phone shows, and what each part of it does. A phone can do nothing that its view does not offer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from game.resources.pictures import Colour, ImageFile


class Style(StrEnum):
    """Says how the page lays out a group."""

    BUTTONS = "buttons"  # large ones, side by side where they fit
    SMALL = "small"  # one row of buttons that are seldom wanted
    ROWS = "rows"  # a menu
    STEPPER = "stepper"  # three: back, the value, and on
    TILES = "tiles"  # pictures over their words
    GRID = "grid"  # five by five pictures
    STRIP = "strip"  # one row of small pictures
    CARDS = "cards"  # two pictures; with a grid they are small, beside Pause, and take no room from it
    PAIRS = "pairs"  # each is one button with two cards on it: its picture and its badge
    TALLY = "tally"  # one low row of counts: a picture, a number and a badge
    BACK = "back"  # one, which stays at the top however long the rest is


@dataclass(frozen=True)
class Choice:
    label: str
    picture: str | ImageFile = ""
    tap: Callable[[], object] | None = None  # with none, it is only shown
    chosen: bool = False
    colour: Colour | None = None
    badge: str | ImageFile = ""  # a small picture on its corner
    changed: bool = False  # the last thing in a grid to change
    lit: bool = False  # it glows, as one of the few in a grid that can be tapped


@dataclass(frozen=True)
class Group:
    style: Style
    choices: Sequence[Choice]
    title: str = ""


@dataclass(frozen=True)
class Box:
    """A phone shows this as a line to write in."""

    key: str  # the page keeps what it holds for as long as this stays the same
    hint: str
    text: str
    longest: int
    write: Callable[[str, bool], object]  # given the tidy text that was kept, and whether it was sent
    sent: bool = False
    sends: bool = True  # it has a button of its own; with none, its drafts are enough
    fits: Callable[[str], bool] = lambda text: True
    may_be_empty: bool = True  # when it is sent


@dataclass(frozen=True)
class PhoneView:
    title: str
    picture: str = ""
    note: str = ""
    seconds: int | None = None  # left on the clock
    box: Box | None = None
    groups: Sequence[Group] = ()
    moment: str = ""  # a tap that was made at another moment is ignored
    waited_for: bool = False  # nobody can go on without this phone
    pause: Callable[[], object] | None = None
    takes_photos: bool = False


def buttons(*choices: Choice) -> Group:
    return Group(Style.BUTTONS, choices)


def way_back(tap: Callable[[], object], label: str = "Back") -> Group:
    return Group(Style.BACK, [Choice(label, "↩️", tap)])
