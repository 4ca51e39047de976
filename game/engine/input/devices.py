"""What is plugged in, and what is remembered about each model."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
import pygame
from pygame._sdl2 import controller

from game.engine.input import mappings
from game.engine.input.actions import DIRECTIONS, MOUSE, Button, Device, is_phone
from game.engine.input.bindings import Bindings, Jobs
from game.engine.input.joysticks import Joystick, UnmappedPad, pad_device
from game.engine.input.keyboard import KEYS, LEFT_KEYS
from game.engine.input.layout import ANY_PAD, Layout, layout_named
from game.engine.input.pad import Pad
from game.storage.store import Store, UnknownEntry

STORED = "controls"
_GONE_KEPT = 16  # unplugged pads whose symbols are still known, for the seats that wait for them


_SET_UP, _BUTTONS = "set-up/", "buttons/"  # an SDL mapping line by GUID; the changed buttons of a model


def _read_entry(key: str, stored: Any) -> Any:
    if not key.startswith((_SET_UP, _BUTTONS)):
        raise UnknownEntry
    return msgspec.convert(stored, str if key.startswith(_SET_UP) else dict[str, str])


def _under(prefix: str, entries: dict[str, Any]) -> dict[str, Any]:
    return {key.removeprefix(prefix): entry for key, entry in entries.items() if key.startswith(prefix)}


class Devices:
    def __init__(self) -> None:
        self.pads: dict[Device, Pad] = {}
        self.unmapped: dict[Device, UnmappedPad] = {}
        self.bindings = Bindings({})
        self.editor_keys: Mapping[Button, str] | None = None  # they stand in for both halves' bindings
        self._set_ups: dict[str, str] = {}
        self._store: Store | None = None
        self._gone: dict[Device, Layout] = {}
        self.scan()

    def remember_in(self, store: Store, folder: Path) -> str | None:
        """Reads what is stored, then the user's own mappings. Returns any fault in those, for the player."""
        remembered = store.load(STORED, _read_entry)
        self._store = store
        self.bindings = Bindings(_under(_BUTTONS, remembered))
        self._set_ups = _under(_SET_UP, remembered)
        for line in self._set_ups.values():
            mappings.add_if_playable(line)
        fault = mappings.read_users_file(folder)
        self.scan()
        return fault

    def scan(self) -> None:
        for index in range(pygame.joystick.get_count()):
            self.open(index)

    def open(self, index: int) -> None:
        try:
            self._open(index)
        except pygame.error:  # gone again already
            return

    def close(self, device: Device) -> None:
        if device in self.pads:
            self._gone = dict([*self._gone.items(), (device, self.layout(device))][-_GONE_KEPT:])
        self.pads.pop(device, None)
        self.unmapped.pop(device, None)

    def model(self, device: Device) -> str:
        return device if device in KEYS else self.pads[device].joystick.guid

    def jobs(self, device: Device) -> Jobs:
        return self.bindings.of(self.model(device))

    def layout(self, device: Device) -> Layout:
        if device in KEYS and self.editor_keys:
            return Layout(LEFT_KEYS, self.editor_keys)
        if device in KEYS:
            return Layout(device, self.jobs(device))
        if device == MOUSE or is_phone(device):  # neither has buttons to show
            return layout_named(MOUSE)
        if pad := self.pads.get(device):
            jobs = self.jobs(device)
            lacks = [job for job, control in jobs.items() if control in pad.lacking and job not in DIRECTIONS]
            return Layout(pad.family, jobs | dict.fromkeys(lacks, ""))
        return self._gone.get(device) or Layout(ANY_PAD, self.bindings.of(ANY_PAD))

    def swapped(self, device: Device, job: Button, control: str) -> Jobs:
        """Returns the device's jobs as they would be with this job on this control. Raises Refused."""
        lacking = self.pads[device].lacking if device in self.pads else ()
        return self.bindings.swapped(self.model(device), job, control, lacking)

    def rebind(self, device: Device, jobs: Jobs | None) -> None:
        """None puts every job back on its usual button."""
        self.bindings.choose(self.model(device), jobs)
        self._save()

    def set_up(self, joystick: Joystick, sources: dict[Button, str]) -> bool:
        """Makes a pad of this joystick, and of every other of its model."""
        line = mappings.line_of(joystick.guid, mappings.SET_UP, joystick.fields(sources))
        if not mappings.add_if_playable(line):
            return False
        self._set_ups[joystick.guid] = line
        self.bindings.choose(joystick.guid, None)
        self._save()
        self.scan()
        return True

    def _open(self, index: int) -> None:
        opened = pygame.Joystick(index)
        device = pad_device(opened.get_instance_id())
        unknown = self.unmapped.get(device)
        joystick = unknown.joystick if unknown else Joystick(opened)
        if device in self.pads:
            self.pads[device].read_mapping()
        elif controller.is_controller(index):
            self.pads[device] = Pad(index, joystick)
        pad = self.pads.get(device)
        if pad and "a" not in pad.lacking:
            self.unmapped.pop(device, None)
            if {self.jobs(device)[job] for job in (Button.SOUTH, Button.EAST)} & pad.lacking:
                self.bindings.choose(joystick.guid, None)
        elif joystick.could_be_a_pad:  # with no mapping, or with some other pad's
            self.pads.pop(device, None)
            self.unmapped[device] = unknown or UnmappedPad(joystick)

    def _save(self) -> None:
        if self._store:
            set_ups = {_SET_UP + guid: line for guid, line in self._set_ups.items()}
            buttons = {_BUTTONS + model: jobs for model, jobs in self.bindings.stored.items()}
            self._store.save(STORED, {**set_ups, **buttons})
