"""One open game controller and its left stick."""

import contextlib

import pygame
from pygame._sdl2 import controller

from game.engine.actions import Button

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

# A direction starts beyond the first and ends inside the second, so a wobble at the edge is one press.
_PUSHED = 0.6
_CENTRED = 0.35


class Stick:
    """A stick as one direction at a time."""

    def __init__(self) -> None:
        self.direction: Button | None = None
        self._x = self._y = 0.0

    def move(self, axis: int, value: float) -> None:
        if axis == pygame.CONTROLLER_AXIS_LEFTX:
            self._x = value
        elif axis == pygame.CONTROLLER_AXIS_LEFTY:
            self._y = value
        lean = {Button.LEFT: -self._x, Button.RIGHT: self._x, Button.UP: -self._y, Button.DOWN: self._y}
        if self.direction is None or lean[self.direction] < _CENTRED:
            strongest = max(lean, key=lean.__getitem__)
            self.direction = strongest if lean[strongest] > _PUSHED else None


class Pad:
    def __init__(self, index: int) -> None:
        self._controller = controller.Controller(index)  # SDL closes the pad if this is dropped
        self._joystick = self._controller.as_joystick()
        self.instance_id = self._joystick.get_instance_id()
        self.stick = Stick()

    def rumble(self, strength: float, seconds: float) -> None:
        with contextlib.suppress(pygame.error):  # it may have been unplugged this very frame
            self._controller.rumble(strength, strength, round(seconds * 1000))
