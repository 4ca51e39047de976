"""Joysticks that SDL has no mapping for: numbered buttons, hats and axes, and no idea which is which."""

from collections.abc import Mapping

import pygame

from game.engine import sdl
from game.engine.input.actions import Button, Device
from game.engine.input.duplicate_pads import TOGETHER
from game.engine.input.layout import PAD_CONTROLS

_HAT_BITS: dict[tuple[float, float], int] = {(0, 1): 1, (1, 0): 2, (0, -1): 4, (-1, 0): 8}
_END = 0.8  # an axis that rests beyond this is a trigger
_STICK = (("leftx", Button.LEFT, Button.RIGHT), ("lefty", Button.UP, Button.DOWN))


def pad_device(instance_id: int) -> Device:
    return f"pad:{instance_id}"


def axis_of(source: str) -> int | None:
    return int(source.strip("+-a~")) if "a" in source else None


class Joystick:
    """Its controls are named as in SDL's mapping lines: "b3", "h0.4", "-a1"."""

    def __init__(self, joystick: pygame.joystick.JoystickType) -> None:
        self._joystick = joystick
        self.instance_id = joystick.get_instance_id()
        self.device = pad_device(self.instance_id)
        self.guid = joystick.get_guid()
        self.buttons = joystick.get_numbuttons()
        self._rests: dict[int, float] = {}
        self._leaning: set[str] = set()
        try:
            self.name = joystick.get_name() or "Pad"
        except UnicodeDecodeError:
            self.name = "Pad"

    @property
    def could_be_a_pad(self) -> bool:
        """A pad needs two buttons, and some way to move."""
        moves = self._joystick.get_numhats() or self._joystick.get_numaxes() >= 2 or self.buttons >= 6
        return self.buttons >= 2 and bool(moves)

    @property
    def triggers(self) -> int:
        return sum(abs(rest) > _END for rest in self._rests.values())

    def has(self, source: str) -> bool:
        joystick = self._joystick
        if (axis := axis_of(source)) is not None:
            return axis < joystick.get_numaxes()
        count = self.buttons if source[0] == "b" else joystick.get_numhats()
        return int(source[1:].partition(".")[0]) < count

    def pressed(self) -> set[str]:
        joystick = self._joystick
        hats = {hat: _HAT_BITS.get(joystick.get_hat(hat)) for hat in range(joystick.get_numhats())}
        self._leaning = {source for axis in range(joystick.get_numaxes()) if (source := self._lean(axis))}
        return {
            *(f"b{button}" for button in range(self.buttons) if joystick.get_button(button)),
            *(f"h{hat}.{bit}" for hat, bit in hats.items() if bit),
            *self._leaning,
        }

    def fields(self, sources: Mapping[Button, str]) -> dict[str, str]:
        """Turns the set-up screen's answers into the fields of a mapping line."""
        fields = {PAD_CONTROLS[job]: source for job, source in sources.items()}
        used = {axis_of(source) for source in sources.values()}
        for usual, (name, less, more) in enumerate(_STICK):
            axis = axis_of(sources[more])
            if axis is not None and axis == axis_of(sources[less]):  # as a stick, it is guarded against drift
                del fields[PAD_CONTROLS[less]], fields[PAD_CONTROLS[more]]
                fields[name] = f"a{axis}" if sources[more][0] == "+" else f"a{axis}~"
            elif not used & {0, 1} and all(abs(self._rests.get(each, 1)) < 0.3 for each in (0, 1)):
                fields[name] = f"a{usual}"
        return fields

    def _lean(self, axis: int) -> str | None:
        value = self._joystick.get_axis(axis)
        if axis not in self._rests:
            if sdl.first_reading(self.instance_id, axis) is None:
                return None
            self._rests[axis] = value
        rest = self._rests[axis]
        if abs(rest) > _END:
            source, travel = f"a{axis}" if rest < 0 else f"a{axis}~", -value * rest
        else:
            source = f"+a{axis}" if value > 0 else f"-a{axis}"
            travel = min(abs(value), abs(value - rest))
        return source if travel > (0.3 if source in self._leaning else 0.6) else None


class UnmappedPad:
    """A press on it asks for the set-up screen, unless it only echoes a pad that works."""

    def __init__(self, joystick: Joystick) -> None:
        self.joystick = joystick
        self.tries = 0
        self._stuck = joystick.pressed()
        self._pressed_at: float | None = None
        self._echoed = 0

    def button(self, button: int, down: bool, now: float) -> None:
        if not down:
            self._stuck.discard(f"b{button}")
        elif f"b{button}" not in self._stuck and self._pressed_at is None:
            self._pressed_at = now

    def wants_setup(self, now: float, pad_pressed_at: float) -> bool:
        if self._pressed_at is None or now - self._pressed_at <= TOGETHER:
            return False
        echo, self._pressed_at = pad_pressed_at >= self._pressed_at - TOGETHER, None
        self._echoed = min(3, self._echoed + 1) if echo else max(0, self._echoed - 1)
        return not self._echoed
