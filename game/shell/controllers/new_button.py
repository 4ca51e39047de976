"""Takes the press that gives a job a new button or key."""

from dataclasses import replace

from game.engine.input.actions import DIRECTIONS, Button, Device
from game.engine.input.bindings import Jobs, Refused
from game.engine.input.controls import KEYBOARD
from game.engine.input.keyboard import ESCAPE, KEYS, LEFT_KEYS
from game.engine.input.layout import Layout
from game.engine.tween import Tween
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.shell.controllers.controller_test import FOR_PADS_AND_KEYS
from game.shell.couch import Couch
from game.shell.dialogs.dialog import paint_box
from game.shell.screen import Screen
from game.ui.pad_art import paint_time_left
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, SCREEN, WHITE
from game.ui.prompts import glyph

PATIENCE = 8.0  # seconds to wait for a press
JOBS = {
    Button.SOUTH: Offer("Choose", "👍"),
    Button.EAST: Offer("Back", "👋"),
    Button.WEST: Offer("Peek", "👀"),
    Button.NORTH: Offer("Hint", "💡"),
    Button.LB: Offer("Turn left", "⏪"),
    Button.RB: Offer("Turn right", "⏩"),
    Button.SELECT: Offer("Undo, More", "↩️"),
    Button.START: Offer("Pause", "⏸️"),
    Button.UP: Offer("Up", "⬆️"),
    Button.DOWN: Offer("Down", "⬇️"),
    Button.LEFT: Offer("Left", "⬅️"),
    Button.RIGHT: Offer("Right", "➡️"),
}

# All that it takes to come here and put everything back.
_ESSENTIAL = (Button.SOUTH, Button.SELECT, Button.START, *DIRECTIONS)


class NewButton(Screen):
    """A swap that moves an essential job stands only once its new button has worked."""

    overlay = True

    def __init__(self, couch: Couch, device: Device, job: Button) -> None:
        super().__init__(couch)
        self._device = device
        self.job = job
        self._proving: Jobs | None = None
        self.refusal = ""
        self._shake = Tween(self.settings, 0.4)
        self._waited = 0.0

    @property
    def phase(self) -> str:
        return "new-button"

    @property
    def heading(self) -> Heading:
        return FOR_PADS_AND_KEYS

    def offers(self, device: Device) -> list[Entry]:
        """Every press on the device that is being changed is an answer, so only another can go back."""
        if device == self._device or (device in KEYS and self._device in KEYS):
            return []
        return [replace(self.back, place=SCREEN, prompt=False)]

    @property
    def _request(self) -> str:
        if self._proving:
            return "They swap! Press this one for…"
        return "Press the new key for…" if self._device in KEYS else "Press the new button for…"

    def update(self, dt: float) -> None:
        super().update(dt)
        self._shake.update(dt)
        self._waited += dt
        own = KEYBOARD if self._device in KEYS else self._device
        control = next((control for device, control in self.controls.touched if device == own), None)
        escape = control == ESCAPE and (self._device, self.job) != (LEFT_KEYS, Button.START)
        if self._waited > PATIENCE or escape or not self.controls.connected(self._device):
            self.couch.toasts.show("Nothing was changed", "🎮")
            self.go_back()
        elif control is not None:
            try:
                self._take(control)
            except Refused as refusal:
                self.refusal = str(refusal)
                self._shake.start()
                self.audio.play("refuse")

    def _take(self, control: str) -> None:
        devices = self.controls.devices
        if self._proving:
            if control != self._proving[self.job]:
                raise Refused("Not that one")
            self._keep(self._proving)
            return
        jobs, before = devices.swapped(self._device, self.job, control), devices.jobs(self._device)
        layout = devices.layout(self._device)
        essential = (*_ESSENTIAL, Button.EAST) if layout.chords else _ESSENTIAL
        moved = [job for job in essential if job is not self.job and jobs[job] != before[job]]
        if moved and layout.controls[self.job]:  # a job left with no button at all gets a chord
            self._proving, self.job, self.refusal, self._waited = jobs, moved[0], "", 0.0
            self.audio.play("question")
        else:
            self._keep(jobs)

    def _keep(self, jobs: Jobs) -> None:
        self.controls.devices.rebind(self._device, jobs)
        self.audio.play("join")
        self.stack.pop()

    def paint(self, paint: Painter) -> None:
        box = paint_box(paint, (1200, 620))
        job = JOBS[self.job]
        paint.text(self._request, (box.left + 40, box.top + 30, box.width - 80, 100), 68, GOLD)
        paint.disc((box.centerx + 260, box.top + 260), 100, CREAM)
        paint.picture(job.picture, (box.centerx + 260, box.top + 260), 136)
        paint.text(job.label, (box.centerx + 40, box.top + 368, 440, 76), 56, WHITE)
        paint.arrow((box.centerx + 40, box.top + 260), 90, (1, 0))
        centre, pulse = (box.centerx - 260, box.top + 260), paint.sway(self.seconds, 0.9, 0.1)
        if self._proving:
            layout = Layout(self.controls.devices.layout(self._device).family, self._proving)
            paint.sprite(glyph(self.job, (layout.name,)), centre, 2.4 + pulse)
        else:
            paint.disc(centre, 100, CREAM)
            paint.picture("⌨️" if self._device in KEYS else "🎮", centre, 136)
        paint.picture("👆", (centre[0] + 50, centre[1] + 120 + 100 * pulse), 110)
        line = (box.left + 40 + self._shake.shake(14), box.top + 466, box.width - 80, 70)
        paint.text(self.refusal or "Or wait, and nothing changes", line, 44, GOLD if self.refusal else WHITE)
        paint_time_left(paint, 1 - self._waited / PATIENCE, box.bottom - 60)
