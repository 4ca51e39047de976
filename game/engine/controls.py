"""The one place where SDL's events become actions."""

from collections.abc import Hashable
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from game.engine.actions import DIRECTIONS, Action, Button, Device, Typed
from game.engine.keyboard import KEYS, key_meaning
from game.engine.pad import PAD_BUTTONS, Pad
from game.engine.typist import Typist
from game.storage.settings import Settings

REPEAT_DELAY = 0.4
REPEAT_EVERY = 0.13


@dataclass
class _Hold:
    """A button that is down. The D-pad and the stick may both hold it; that is still one press."""

    sources: set[Hashable] = field(default_factory=set)
    seconds: float = 0.0
    next_repeat: float = REPEAT_DELAY
    fresh: bool = True
    spent: bool = False  # pressed on an earlier screen


def _pad_device(instance_id: int) -> Device:
    return f"pad:{instance_id}"


class Controls:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._pads: dict[Device, Pad] = {}
        self._holds: dict[tuple[Device, Button], _Hold] = {}
        self._actions: list[Action] = []
        self._typist = Typist()
        for index in range(controller.get_count()):
            self._open(index)

    @property
    def pads(self) -> list[Device]:
        return list(self._pads)

    def connected(self, device: Device) -> bool:
        return device in KEYS or device in self._pads

    def held_for(self, device: Device, button: Button) -> float | None:
        """Seconds that the button has been down on this screen, or None if it is up."""
        hold = self._holds.get((device, button))
        return None if hold is None or hold.spent else hold.seconds

    def rumble(self, device: Device | None, strength: float, seconds: float) -> None:
        if self._settings.rumble and device in self._pads:
            self._pads[device].rumble(strength, seconds)

    def forget_held(self) -> None:
        """Buttons that are down now do nothing more until they are pressed again."""
        for hold in self._holds.values():
            hold.spent = True

    def set_typing(self, typing: bool) -> None:
        """Turns the keyboard from two players' buttons into text, or back."""
        if typing != self._typist.active:
            self._typist.switch(typing)
            self._holds = {key: hold for key, hold in self._holds.items() if key[0] not in KEYS}

    def take_typed(self, dt: float) -> list[Typed]:
        return self._typist.take(dt)

    def feed(self, event: pygame.Event) -> None:
        self._typist.feed(event)
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._close(_pad_device(event.instance_id))
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            device = _pad_device(event.instance_id)
            if device in self._pads and event.button in PAD_BUTTONS:
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                self._set(device, PAD_BUTTONS[event.button], "button", down)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._lean(_pad_device(event.instance_id), event.axis, event.value / 32767)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and (meaning := key_meaning(event.scancode)):
            is_button = not self._typist.active or event.scancode == pygame.KSCAN_ESCAPE
            self._set(*meaning, event.scancode, is_button and event.type == pygame.KEYDOWN)

    def take_actions(self, dt: float) -> list[Action]:
        """This frame's presses in order, then its repeats. Call it after feeding the frame's events."""
        actions, self._actions = self._actions, []
        for (device, button), hold in self._holds.items():
            # The frame before a press is not time held: a slow one would double the tap.
            hold.seconds += 0.0 if hold.fresh else dt
            hold.fresh = False
            if button in DIRECTIONS and not hold.spent and hold.seconds >= hold.next_repeat:
                hold.next_repeat = hold.seconds + REPEAT_EVERY
                actions.append(Action(device, button, repeat=True))
        return actions

    def _open(self, index: int) -> None:
        try:
            if _pad_device(pygame.Joystick(index).get_instance_id()) in self._pads:
                return
            pad = Pad(index)
        except pygame.error:  # gone again already, or a joystick that is no game controller
            return
        self._pads[_pad_device(pad.instance_id)] = pad

    def _close(self, device: Device) -> None:
        self._pads.pop(device, None)
        self._holds = {key: hold for key, hold in self._holds.items() if key[0] != device}

    def _lean(self, device: Device, axis: int, value: float) -> None:
        if device not in self._pads:
            return
        stick = self._pads[device].stick
        stick.move(axis, value)
        for button in DIRECTIONS:
            self._set(device, button, "stick", button is stick.direction)

    def _set(self, device: Device, button: Button, source: Hashable, down: bool) -> None:
        key = (device, button)
        if down:
            if key not in self._holds:
                self._holds[key] = _Hold()
                self._actions.append(Action(device, button))
            self._holds[key].sources.add(source)
        elif key in self._holds:
            self._holds[key].sources.discard(source)
            if not self._holds[key].sources:
                del self._holds[key]
