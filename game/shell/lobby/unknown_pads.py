"""Opens the set-up for an unknown pad."""

from game.paths import home
from game.shell.controllers.pad_setup import PadSetup
from game.shell.couch import Couch

TRIES = 3  # unfinished set-ups, after which a device is ignored until it is plugged in again
BETWEEN_TRIES = 2.0  # seconds


class UnknownPads:
    def __init__(self, couch: Couch) -> None:
        self._couch = couch
        self._controls = couch.app.controls
        self._controls.seated = lambda device: device in couch.party.devices
        self._since_set_up = BETWEEN_TRIES
        if fault := self._controls.devices.remember_in(couch.store, home()):
            couch.toasts.show(fault, "🎮")

    def update(self, dt: float) -> None:
        stack = self._couch.app.stack
        if not self._couch.app.running:
            return
        setting_up = self._couch.opened(PadSetup)
        self._since_set_up = 0.0 if setting_up else self._since_set_up + dt
        for pad in [] if setting_up else self._controls.wanting_setup:
            if pad.tries and self._since_set_up < BETWEEN_TRIES:
                continue
            pad.tries += 1
            if pad.tries <= TRIES:
                stack.push(PadSetup(self._couch, pad.joystick))
                return
            if pad.tries == TRIES + 1:
                self._couch.toasts.show("To set up that pad, unplug it and plug it in again", "🔌")
