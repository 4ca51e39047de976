"""One open game controller."""

import contextlib
import re

import pygame
from pygame._sdl2 import controller

from game.engine import sdl
from game.engine.input.actions import Button
from game.engine.input.joysticks import Joystick, axis_of
from game.engine.input.layout import ANY_PAD, NINTENDO, PAD_CONTROLS, PLAYSTATION, SPARE_CONTROLS, XBOX
from game.engine.input.mappings import SET_UP
from game.engine.input.stick import Stick

PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Button.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Button.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Button.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Button.RIGHT,
    pygame.CONTROLLER_BUTTON_Y: Button.NORTH,
    pygame.CONTROLLER_BUTTON_A: Button.SOUTH,
    pygame.CONTROLLER_BUTTON_X: Button.WEST,
    pygame.CONTROLLER_BUTTON_B: Button.EAST,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Button.LB,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Button.RB,
    pygame.CONTROLLER_BUTTON_START: Button.START,
    pygame.CONTROLLER_BUTTON_BACK: Button.SELECT,
}
CONTROL_NAMES = {
    **{code: PAD_CONTROLS[button] for code, button in PAD_BUTTONS.items()},
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "leftstick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rightstick",
}
TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lefttrigger",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "righttrigger",
}
_STICK_AXES = {pygame.CONTROLLER_AXIS_LEFTX: "leftx", pygame.CONTROLLER_AXIS_LEFTY: "lefty"}

# By SDL_GameControllerType, and then by name. A lone Joy-Con is held sideways, so its letters are no help.
_TYPES = {1: XBOX, 2: XBOX, 3: PLAYSTATION, 4: PLAYSTATION, 7: PLAYSTATION, 5: NINTENDO, 13: NINTENDO}
_NAMES = {
    XBOX: r"x-?box|xinput",
    PLAYSTATION: r"playstation|dualshock|dualsense|\bps[2-5]\b",
    NINTENDO: "switch pro",
}


def _family(joystick: Joystick) -> str:
    name = joystick.name
    by_name = (family for family, pattern in _NAMES.items() if re.search(pattern, name, re.IGNORECASE))
    return _TYPES.get(sdl.controller_type(joystick.instance_id)) or next(by_name, ANY_PAD)


class Pad:
    def __init__(self, index: int, joystick: Joystick) -> None:
        self._controller = controller.Controller(index)  # SDL closes the pad if this is dropped
        self.joystick = joystick
        self.family = _family(joystick)
        self.down: set[str] = set()
        self.stick = Stick()
        self._unread = set(_STICK_AXES)
        self.read_mapping()

    def read_mapping(self) -> None:
        try:
            self._sources = self._controller.get_mapping()
            self.set_up_here = self._controller.name == SET_UP
        except UnicodeDecodeError:
            self._sources, self.set_up_here = dict.fromkeys(PAD_CONTROLS.values(), "b0"), False
        self.lacking = {c for c in (*PAD_CONTROLS.values(), *SPARE_CONTROLS) if not self._has(c)}
        for axis in _STICK_AXES:
            self.stick.rest_at(axis, self._controller.get_axis(axis) / 32767)

    def lean(self, axis: int, value: float) -> None:
        if axis in self._unread:
            self._unread.remove(axis)
            self._note_first_reading(axis)
        if axis in _STICK_AXES:
            self.stick.move(axis, value)

    def rumble(self, strength: float, seconds: float) -> None:
        with contextlib.suppress(pygame.error):  # it may have been unplugged this very frame
            self._controller.rumble(strength, strength, round(seconds * 1000))

    def _has(self, control: str) -> bool:
        try:
            return self.joystick.has(self._sources[control])
        except (KeyError, IndexError, ValueError):
            return False

    def _note_first_reading(self, axis: int) -> None:
        """A wireless pad's first report comes some time after it is opened."""
        name = _STICK_AXES[axis]
        if self._has(name) and (raw := axis_of(source := self._sources[name])) is not None:
            first = sdl.first_reading(self.joystick.instance_id, raw)
            if first and not self.stick.position[axis]:
                self.stick.rest_at(axis, -first if source.endswith("~") else first)
