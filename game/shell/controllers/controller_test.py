"""Shows what each pad and key sends. Every button is under test, so the way out is a hold, or a wait."""

import pygame

from game.engine.input.actions import DIRECTIONS, Action, Button, Device
from game.engine.input.controls import KEYBOARD
from game.engine.input.keyboard import KEYS, LEFT_KEYS, RIGHT_KEYS
from game.engine.input.layout import ANY_PAD, NINTENDO, PAD_CONTROLS, PLAYSTATION, SPARE_CONTROLS, XBOX
from game.engine.wording import Wording
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.ui.pad_art import paint_pad, paint_time_left
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SAFE, WHITE

HOLD_TO_LEAVE = 1.5
IDLE_TO_LEAVE = 20.0  # for a pad whose back button is the broken one, and for those who cannot hold

KINDS = {
    XBOX: "Xbox",
    PLAYSTATION: "PlayStation",
    NINTENDO: "Nintendo",
    ANY_PAD: "Pad",
    LEFT_KEYS: "Left keys",
    RIGHT_KEYS: "Right keys",
}
FOR_PADS_AND_KEYS = Heading("This is for pads and keys", "🎮", says=())  # what a phone is told
_LEAVE = Wording("Hold to leave, or just wait", "Back", "Back")
_PAD = (SAFE.centerx, 630)
_MOST_CARDS = 9
_ARROWS = {PAD_CONTROLS[way] for way in DIRECTIONS}


class ControllerTest(Screen):
    rests = False  # a stick can move without pressing anything

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self.shown: Device = self.controls.last_used or next(iter(self.controls.pads), LEFT_KEYS)
        self.ticked: dict[Device, set[str]] = {}
        self._idle = 0.0

    @property
    def phase(self) -> str:
        return "controller-test"

    @property
    def _devices(self) -> list[Device]:
        return [*self.controls.pads, *KEYS]

    @property
    def _leaving(self) -> float:
        return (
            max(self.controls.held_for(device, Button.EAST) or 0 for device in self._devices) / HOLD_TO_LEAVE
        )

    @property
    def heading(self) -> Heading:
        return FOR_PADS_AND_KEYS

    @property
    def spoken_to(self) -> list[Device]:
        return [self.shown]

    def offers(self, device: Device) -> list[Entry]:
        leave = None if device in self._devices else self.stack.pop
        return [Offer(_LEAVE, "🚪", leave, button=Button.EAST, sound="back")]

    def stray_press(self, action: Action) -> None:
        if action.repeat:
            return
        self.shown, self._idle = action.device, 0.0
        control, pad = (
            self.controls.devices.jobs(action.device)[action.button],
            self.controls.devices.pads.get(action.device),
        )
        if pad is None or control in _ARROWS & pad.lacking:  # a key, or a D-pad that reports as a stick
            self._tick(action.device, control)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._idle += dt
        for device, control in self.controls.touched:
            if device != KEYBOARD:
                self._tick(device, control)
                self.controls.rumble(device, 0.6, 0.15)
        devices = self._devices
        self.ticked = {device: ticks for device, ticks in self.ticked.items() if device in devices}
        if self.shown not in devices:
            self.shown = devices[0]
        if self._leaving >= 1 or self._idle > IDLE_TO_LEAVE:
            self.go_back()

    def _tick(self, device: Device, control: str) -> None:
        self.shown, self._idle = device, 0.0
        self.ticked.setdefault(device, set()).add(control)
        self.audio.play("key")

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.text("Press every button", (SAFE.left, SAFE.top, SAFE.width, 110), 84, GOLD, outline=6)
        self._paint_cards(paint)
        if self.controls.connected(self.shown):
            self._paint_shown(paint)
        if self._leaving:
            paint_time_left(paint, self._leaving, 914)
        elif self._idle > IDLE_TO_LEAVE / 2:
            paint_time_left(paint, 2 - 2 * self._idle / IDLE_TO_LEAVE, 914)

    def _paint_cards(self, paint: Painter) -> None:
        devices = self._devices[:_MOST_CARDS]
        pitch = min(240, SAFE.width // len(devices))
        for index, device in enumerate(devices):
            card = pygame.Rect(0, 176, pitch - 12, 128)
            card.centerx = SAFE.centerx + round((index - (len(devices) - 1) / 2) * pitch)
            shown = device == self.shown
            if shown:
                paint.panel(card.inflate(12, 12), GOLD, 30, 0)
            paint.panel(card, CREAM if shown else NIGHT, 24, 0)
            holder = self.party.holder(device)
            pictures = ["⌨️" if device in KEYS else "🎮", *([holder.player.avatar] if holder else [])]
            for rank, picture in enumerate(pictures):
                paint.disc(
                    centre := (card.centerx + (rank - (len(pictures) - 1) / 2) * 74, card.top + 44), 34, CREAM
                )
                paint.picture(picture, centre, 50)
            kind = KINDS[self.controls.devices.layout(device).family]
            paint.text(kind, (card.left + 4, card.top + 80, card.width - 8, 42), 32, INK if shown else WHITE)

    def _paint_shown(self, paint: Painter) -> None:
        devices, ticked = self.controls.devices, self.ticked.get(self.shown, set())
        if pad := devices.pads.get(self.shown):
            way = [PAD_CONTROLS[pad.stick.direction]] if pad.stick.direction else []
            has = {
                c: c
                for c in (*PAD_CONTROLS.values(), *SPARE_CONTROLS)
                if c not in pad.lacking or c in _ARROWS
            }
            paint_pad(paint, _PAD, pad.family, has, [*pad.down, *way], ticked, pad.stick.position)
            name = pad.joystick.name
        else:
            jobs = devices.jobs(self.shown)
            down = [key for job, key in jobs.items() if self.controls.held_for(self.shown, job) is not None]
            paint_pad(
                paint, _PAD, self.shown, {PAD_CONTROLS[j]: key for j, key in jobs.items()}, down, ticked
            )
            name = "Keyboard"
        paint.text(name, (SAFE.left, 322, SAFE.width, 60), 40, WHITE, outline=3)
        notes = (
            (self.controls.echoes, "🔁", "A pad shows up twice. It counts once.", SAFE.left),
            (devices.unmapped, "❓", "An unknown pad: press a button on it.", SAFE.right - 330),
        )
        for found, picture, words, left in notes:
            if found:
                paint.panel((left, 490, 330, 280), CREAM, 32)
                paint.picture(picture, (left + 165, 555), 84)
                paint.text(words, (left + 20, 606, 290, 146), 34)
