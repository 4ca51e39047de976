"""What a press means, whatever device it came from."""

from dataclasses import dataclass, field
from enum import Enum, Flag, auto

Device = str  # "pad:3", or one half of the keyboard: "keys:left"
MOUSE: Device = "mouse"  # or a touch screen
PHONE = "phone:"  # begins the name of each phone


def is_keyboard(device: Device | None) -> bool:
    return device is not None and device.startswith("keys:")


def is_phone(device: Device | None) -> bool:
    return device is not None and device.startswith(PHONE)


class Via(Flag):
    """The ways of reaching the game."""

    BUTTONS = auto()  # a pad's, or the keyboard's
    POINTER = auto()
    PHONE = auto()
    TV = BUTTONS | POINTER
    ANY = TV | PHONE


class Button(Enum):
    """Face buttons are named by position, because pads disagree about their letters."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NORTH = auto()
    SOUTH = auto()
    WEST = auto()
    EAST = auto()
    LB = auto()
    RB = auto()
    START = auto()
    SELECT = auto()


DIRECTIONS = {Button.UP: (0, -1), Button.DOWN: (0, 1), Button.LEFT: (-1, 0), Button.RIGHT: (1, 0)}
CROSS = (Button.UP, Button.LEFT, Button.DOWN, Button.RIGHT)


@dataclass(frozen=True)
class Action:
    device: Device
    button: Button
    repeat: bool = False  # made by holding a direction, not by a fresh press
    layout: str = field(default="pad", compare=False)  # the device's, for drawing its buttons
    escape: bool = field(default=False, compare=False)  # it is the Esc key, which only ever leads out
