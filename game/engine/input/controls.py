"""The one place where SDL's events become actions."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import pygame

from game.engine.input.actions import DIRECTIONS, MOUSE, Action, Button, Device
from game.engine.input.devices import Devices
from game.engine.input.duplicate_pads import DuplicatePads, Stroke
from game.engine.input.joysticks import UnmappedPad, pad_device
from game.engine.input.keyboard import ESCAPE, KEYS, LEFT_KEYS, WINDOW_KEYS, is_shortcut, key_at, key_name
from game.engine.input.pad import CONTROL_NAMES, TRIGGERS, Pad
from game.engine.input.text_input import TextInput
from game.storage.settings import Settings

REPEAT_DELAY = 0.4
REPEAT_EVERY = 0.13
KEYBOARD: Device = "keys"  # a key that is down belongs to no half until it has a job

_STICK = "stick"


@dataclass
class _Hold:
    """A button that is down. The D-pad and the stick may both hold it; that is still one press."""

    sources: set[str] = field(default_factory=set)
    seconds: float = 0.0
    next_repeat: float = REPEAT_DELAY
    fresh: bool = True
    spent: bool = False  # pressed on an earlier screen
    waiting: bool = False  # may be the first half of a chord, so it acts when it is let go


class Controls:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.devices = Devices()
        self.seated: Callable[[Device], bool] = lambda device: False  # such a pad is never taken for an echo
        self.phones: set[Device] = set()  # those that count as plugged in, awake or not
        self.last_used: Device | None = None
        self.window_keys: deque[str] = deque()  # that have been pressed; whoever acts on one takes it
        # These three are about the latest frame.
        self.touched: list[tuple[Device, str]] = []  # the devices' own controls, whatever their jobs
        self.wanting_setup: list[UnmappedPad] = []
        self.missed: list[Action] = []  # real presses that no screen was given
        self._holds: dict[tuple[Device, Button], _Hold] = {}
        self._actions: deque[Action] = deque()
        self._strokes: list[Stroke] = []
        self._duplicates = DuplicatePads(lambda device: self.seated(device))
        self._text_input = TextInput()
        self._now = 0.0
        self._pad_pressed_at = -1.0

    @property
    def pads(self) -> list[Device]:
        echoes = self.echoes
        return [device for device in self.devices.pads if device not in echoes]

    @property
    def echoes(self) -> list[Device]:
        """Lists the devices that only repeat another pad."""
        return self._duplicates.echoes

    def connected(self, device: Device) -> bool:
        return device in KEYS or device == MOUSE or device in self.devices.pads or device in self.phones

    def layout(self, device: Device) -> str:
        return self.devices.layout(device).name

    def held_for(self, device: Device, button: Button) -> float | None:
        """Seconds that the button has been down on this screen, or None if it is up."""
        hold = self._holds.get((device, button))
        return None if hold is None or hold.spent else hold.seconds

    def rumble(self, device: Device | None, strength: float, seconds: float) -> None:
        if self._settings.rumble and device in self.devices.pads:
            self.devices.pads[device].rumble(strength, seconds)

    def forget_held(self) -> None:
        """Buttons that are down now, and presses that are still to be delivered, do nothing more."""
        if self._strokes:
            self._read_strokes()
        for hold in self._holds.values():
            hold.spent = True
        self.missed += [action for action in self._actions if not action.repeat]
        self._actions.clear()
        self.touched = []
        self._duplicates.new_screen()

    def set_typing(self, typing: bool) -> None:
        """Turns the keyboard from two players' buttons into text, or back."""
        if typing != self._text_input.active:
            self._text_input.switch(typing)
            self._release(*KEYS)

    def take_typed(self) -> list[pygame.Event]:
        return self._text_input.take()

    def feed(self, event: pygame.Event) -> None:
        repeated = self._text_input.is_repeat(event)
        self._text_input.feed(event)
        if event.type in (pygame.JOYDEVICEADDED, pygame.CONTROLLERDEVICEADDED):
            self.devices.open(event.device_index)
        elif event.type in (pygame.JOYDEVICEREMOVED, pygame.CONTROLLERDEVICEREMOVED):
            self._close(pad_device(event.instance_id))
        elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            if unknown := self.devices.unmapped.get(pad_device(event.instance_id)):
                unknown.button(event.button, event.type == pygame.JOYBUTTONDOWN, self._now)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pad = self.devices.pads.get(pad_device(event.instance_id))
            if pad and event.button in CONTROL_NAMES:
                self._stroke(pad, CONTROL_NAMES[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            if pad := self.devices.pads.get(pad_device(event.instance_id)):
                self._lean(pad, event.axis, event.value / 32767)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and not repeated:
            self._key(event)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._release(*KEYS)  # their releases go to another window
            for hold in self._holds.values():
                hold.spent = True

    def take_actions(self, dt: float) -> list[Action]:
        """Returns this frame's presses, then its repeats. Call it after feeding the frame's events."""
        return list(self.deliver(dt))

    def deliver(self, dt: float) -> Iterator[Action]:
        """Yields the frame's actions one at a time, and stops short if one changes the screen."""
        self._read_strokes()
        self._pass_time(dt)
        while self._actions:
            action = self._actions.popleft()
            self.last_used = action.device
            yield action

    def _read_strokes(self) -> None:
        strokes, self._strokes = self._strokes, []
        keys = [stroke for stroke in strokes if stroke.device == KEYBOARD]
        # Oldest pad first: of twins, it has the right symbols and the other is a driver's copy.
        pads = self._duplicates.without_echoes(
            [s for pad in self.devices.pads for s in strokes if s.device == pad], self._now
        )
        self.touched = [(stroke.device, stroke.control) for stroke in (*keys, *pads) if stroke.down]
        for stroke in pads:
            if not stroke.down:
                self._let_go(stroke.device, stroke.control)
            elif job := self._job(stroke):
                self._press(stroke.device, job, stroke.control)
        late, self._duplicates.missed = self._duplicates.missed, []
        self.missed = [Action(stroke.device, job) for stroke in late if (job := self._job(stroke))]
        unmapped = self.devices.unmapped.values()
        self.wanting_setup = [each for each in unmapped if each.wants_setup(self._now, self._pad_pressed_at)]

    def _pass_time(self, dt: float) -> None:
        self._now += min(dt, 1 / 30)  # however slow the frames, an echo may come in the next one
        for pad in self.devices.pads.values():
            before = pad.stick.direction
            pad.stick.pushed = self._settings.stick_push
            pad.stick.update(dt)
            self._steer(pad, before)
        for (device, button), hold in self._holds.items():
            # The frame before a press is not time held: a slow one would double the tap.
            hold.seconds += 0.0 if hold.fresh else dt
            hold.fresh = False
            if button in DIRECTIONS and not hold.spent and hold.seconds >= hold.next_repeat:
                # From when it was due, so that the frame rate does not set the pace; but never in a burst.
                hold.next_repeat = max(hold.next_repeat + REPEAT_EVERY, hold.seconds + REPEAT_EVERY / 2)
                self._actions.append(Action(device, button, True, self.layout(device)))

    def _job(self, stroke: Stroke) -> Button | None:
        jobs = self.devices.jobs(stroke.device)
        return next((job for job, control in jobs.items() if control == stroke.control), None)

    def _close(self, device: Device) -> None:
        self.devices.close(device)
        self._duplicates.forget(device)
        self._release(device)
        self._actions = deque(action for action in self._actions if action.device != device)

    def _release(self, *devices: Device) -> None:
        self._holds = {key: hold for key, hold in self._holds.items() if key[0] not in devices}

    def _key(self, event: pygame.Event) -> None:
        key, down = key_at(event.scancode), event.type == pygame.KEYDOWN
        if down and (name := key_name(event)) in WINDOW_KEYS:
            self.window_keys.append(name)
            return
        if down and is_shortcut(event) and not self.devices.editor_keys:
            return
        self._strokes.append(Stroke(KEYBOARD, key, down, self._now))
        if not down:
            for half in KEYS:
                self._let_go(half, key)
        elif self.devices.editor_keys:
            self.last_used = LEFT_KEYS  # even after a letter, so that the prompts name the keys that work
            jobs = {name: job for job, name in self.devices.editor_keys.items()}
            if job := jobs.get(key_name(event)):
                self._press(LEFT_KEYS, job, key)
        elif (meaning := self.devices.bindings.key_meaning(key)) and (
            not self._text_input.active or key == ESCAPE
        ):
            self._press(*meaning, key)

    def _stroke(self, pad: Pad, control: str, down: bool) -> None:
        if down == (control in pad.down):
            return
        pad.down ^= {control}
        self._strokes.append(Stroke(pad.joystick.device, control, down, self._now))
        if down:
            self._pad_pressed_at = self._now

    def _lean(self, pad: Pad, axis: int, value: float) -> None:
        if trigger := TRIGGERS.get(axis):
            self._stroke(pad, trigger, value > (0.3 if trigger in pad.down else 0.6))
            return
        before = pad.stick.direction
        pad.lean(axis, value)
        self._steer(pad, before)

    def _steer(self, pad: Pad, before: Button | None) -> None:
        """Two drivers see one stick pass its mark at different times, so sticks prove nothing about twins."""
        device, way = pad.joystick.device, pad.stick.direction
        if way is before:
            return
        self._let_go(device, _STICK)
        if way is None or device in self.echoes:
            return
        others = (hold for (other, button), hold in self._holds.items() if button is way and other != device)
        if self._duplicates.is_real(device) or not any(_STICK in hold.sources for hold in others):
            self._press(device, way, _STICK)

    def _press(self, device: Device, button: Button, source: str) -> None:
        layout = self.devices.layout(device)
        shift = self._holds.get((device, Button.EAST))
        if shift and (chord := layout.chords.get(button)):
            button, shift.waiting = chord, False
        hold = self._holds.get((device, button))
        if hold is None or (hold.spent and source not in hold.sources):
            hold = self._holds[device, button] = _Hold(waiting=button is Button.EAST and bool(layout.chords))
            if not hold.waiting:
                self._actions.append(Action(device, button, layout=layout.name, escape=source == ESCAPE))
        hold.sources.add(source)

    def _let_go(self, device: Device, source: str) -> None:
        """It goes by the control and not by its job, which may have changed while it was down."""
        for (holder, button), hold in list(self._holds.items()):
            if holder == device and hold.sources == {source}:
                del self._holds[device, button]
                if hold.waiting and not hold.spent:
                    self._actions.append(Action(device, button, layout=self.layout(device)))
            elif holder == device:
                hold.sources.discard(source)
