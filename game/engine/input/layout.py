"""Which of a device's own buttons or keys does each job, and what is printed on them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from game.engine.input.actions import Button
from game.engine.input.keyboard import KEYS, key_at

XBOX, PLAYSTATION, NINTENDO = "xbox", "playstation", "nintendo"
ANY_PAD = "pad"  # an unknown make, or several: shown by position alone

# A pad's controls have SDL's names, which go by position: "a" is the bottom face button on every make.
PAD_CONTROLS = {
    Button.UP: "dpup",
    Button.DOWN: "dpdown",
    Button.LEFT: "dpleft",
    Button.RIGHT: "dpright",
    Button.NORTH: "y",
    Button.SOUTH: "a",
    Button.WEST: "x",
    Button.EAST: "b",
    Button.LB: "leftshoulder",
    Button.RB: "rightshoulder",
    Button.START: "start",
    Button.SELECT: "back",
}
SPARE_CONTROLS = ("lefttrigger", "righttrigger", "leftstick", "rightstick")
# On a pad with no button for one of these jobs, it is done by holding EAST and pressing this.
CHORDS = {
    Button.NORTH: Button.UP,
    Button.WEST: Button.LEFT,
    Button.RB: Button.RIGHT,
    Button.SELECT: Button.DOWN,
    Button.START: Button.SOUTH,
}


def usual_controls(family: str) -> dict[Button, str]:
    return (_usual_keys(family) if family in KEYS else PAD_CONTROLS).copy()


@cache
def _usual_keys(half: str) -> dict[Button, str]:
    return {button: key_at(scancodes[0]) for button, scancodes in KEYS[half].items()}


@dataclass(frozen=True)
class Layout:
    family: str  # a make of pad, or a half of the keyboard
    controls: Mapping[Button, str]  # "" for a job that the device has no button for

    @property
    def keyboard(self) -> bool:
        return self.family in KEYS

    @property
    def chords(self) -> dict[Button, Button]:
        """The job that each button does while EAST is held."""
        return {second: job for job, second in CHORDS.items() if not self.controls[job]}

    def presses(self, job: Button) -> tuple[str, ...]:
        """The control for a job, or the two of a chord, or none."""
        if self.controls[job]:
            return (self.controls[job],)
        return (self.controls[Button.EAST], self.controls[CHORDS[job]]) if job in CHORDS else ()

    @property
    def name(self) -> str:
        """The whole layout as a string, which is what screens pass about and cache pictures by."""
        if self.controls == layout_named(self.family).controls:
            return self.family
        return " ".join([self.family, *(self.controls[button] for button in Button)])


@lru_cache(maxsize=64)
def layout_named(name: str) -> Layout:
    family, *controls = name.split(" ")
    return Layout(family, dict(zip(Button, controls, strict=True)) if controls else usual_controls(family))
