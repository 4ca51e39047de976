"""Asks for each button of a pad that SDL does not know."""

import pygame

from game.engine.input.actions import DIRECTIONS, Button, Device
from game.engine.input.joysticks import Joystick, axis_of
from game.engine.input.keyboard import KEYS
from game.engine.input.layout import ANY_PAD, PAD_CONTROLS
from game.engine.tween import Tween
from game.engine.wording import Wording
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import back_offer
from game.shell.controllers.controller_test import FOR_PADS_AND_KEYS
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.ui.pad_art import paint_pad, paint_time_left, place_of
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, SAFE, WHITE
from game.ui.prompts import glyph

STEPS = {
    Button.UP: "Press up",
    Button.DOWN: "Press down",
    Button.LEFT: "Press left",
    Button.RIGHT: "Press right",
    Button.SOUTH: "Press the bottom button",
    Button.EAST: "Press the right-hand button",
    Button.WEST: "Press the left-hand button",
    Button.NORTH: "Press the top button",
    Button.LB: "Press the left shoulder",
    Button.RB: "Press the right shoulder",
    Button.SELECT: "Press Select",
    Button.START: "Press Start",
}
PATIENCE = 15.0  # seconds for each step

_NEEDED = (*DIRECTIONS, Button.SOUTH, Button.EAST)
_NOT_NOW = Wording("Anybody else: not now", "Not now", "Not now")
_PAD = (SAFE.centerx, 550)
_PLACES = {control: control for control in PAD_CONTROLS.values()}


class PadSetup(Screen):
    """Anybody else can stop it, and it stops by itself, so a junk device holds nobody up."""

    def __init__(self, couch: Couch, joystick: Joystick) -> None:
        super().__init__(couch)
        self._joystick = joystick
        self._steps = list(STEPS)
        self._answers: dict[Button, str] = {}
        self._pressed = joystick.pressed()
        self._letting_go: str | None = None  # some triggers are a button and an axis at once
        self._waited = 0.0
        self._refusal = Tween(self.settings, 1.2)
        self.audio.play("question")

    @property
    def phase(self) -> str:
        return "pad-setup"

    @property
    def asking(self) -> Button | None:
        return self._steps[0] if self._steps else None

    @property
    def heading(self) -> Heading:
        return FOR_PADS_AND_KEYS

    @property
    def spoken_to(self) -> list[Device]:
        return [pad for pad in self.controls.pads if pad != self._joystick.device] or list(KEYS)

    def offers(self, device: Device) -> list[Entry]:
        """When a pad is set up again, its own presses still arrive with their old meanings."""
        return [] if device == self._joystick.device else [back_offer(self.stack.pop, _NOT_NOW)]

    def update(self, dt: float) -> None:
        super().update(dt)
        self._refusal.update(dt)
        self._waited += dt
        devices = self.controls.devices
        if self._joystick.device not in devices.pads | devices.unmapped:
            self.couch.toasts.show("That pad was unplugged", "🔌")
            self.go_back()
            return
        before, self._pressed = self._pressed, self._joystick.pressed()
        if self._waited > PATIENCE:
            self._finish()
        elif self._letting_go:
            self._letting_go = self._letting_go if self._letting_go in self._pressed else None
        elif self.asking is None:
            self._finish()
        elif fresh := self._pressed - before:
            self._take(self.asking, min(fresh, key=lambda source: (axis_of(source) is not None, source)))

    def _take(self, job: Button, source: str) -> None:
        self._letting_go = source
        if job not in _NEEDED and source == self._answers[Button.SOUTH]:
            self.audio.play("flip")
        elif self._in_use(job, source):
            self.audio.play("refuse")
            self._refusal.start()
            return
        else:
            self._answers[job] = source
            self.audio.play("select")
        self._steps.pop(0)
        self._waited = 0.0
        on_buttons = sum(each[0] in "ab" for each in self._answers.values())
        if on_buttons >= self._joystick.buttons + self._joystick.triggers and self.asking not in _NEEDED:
            self._steps.clear()

    def _in_use(self, job: Button, source: str) -> bool:
        """Only opposite directions may share an axis: a trigger springing back is no new button."""
        axis = axis_of(source)
        sharing = [
            other for other, each in self._answers.items() if axis is not None and axis_of(each) == axis
        ]
        opposite = {Button.DOWN: [Button.UP], Button.RIGHT: [Button.LEFT]}.get(job)
        return source in self._answers.values() or sharing not in ([], opposite)

    def _finish(self) -> None:
        enough = all(job in self._answers for job in _NEEDED)
        if enough and self.controls.devices.set_up(self._joystick, self._answers):
            self.couch.toasts.show("Your pad is ready!", "🎮")
            self.audio.play("join")
            self.stack.pop()
        else:
            self.couch.toasts.show("That pad was not set up", "🎮")
            self.go_back()

    def paint(self, paint: Painter) -> None:
        job = self.asking
        paint.backdrop()
        paint.text("Show me your pad's buttons", (SAFE.left, SAFE.top, SAFE.width, 90), 60, WHITE, outline=4)
        words = (
            "That one is taken. Try another" if self._refusal.running else STEPS[job] if job else "All done!"
        )
        paint.text(words, (SAFE.left + self._refusal.shake(14), 146, SAFE.width, 130), 96, GOLD, outline=6)
        asked = [PAD_CONTROLS[job]] if job else []
        paint_pad(paint, _PAD, ANY_PAD, _PLACES, asked, [PAD_CONTROLS[each] for each in self._answers])
        for control in asked:
            x, y = place_of(control, _PAD).center
            paint.picture("👆", (x + 18, y + 84 + paint.sway(self.seconds, 0.9, 12)), 130)
        if job and job not in _NEEDED:
            pill = pygame.Rect(SAFE.centerx - 240, 742, 480, 140)
            paint.panel(pill, INK, 40, 0)
            paint.text("No such button?", (pill.left, pill.top + 10, pill.width, 52), 38, WHITE)
            paint.sprite(glyph(Button.SOUTH, (ANY_PAD,)), (pill.centerx - 100, pill.top + 98))
            paint.text("Skip", (pill.centerx - 60, pill.top + 72, 120, 52), 38, GOLD)
            paint.picture("⏩", (pill.centerx + 100, pill.top + 98), 48)
        paint_time_left(paint, 1 - self._waited / PATIENCE, 914)
