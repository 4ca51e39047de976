"""Lets a player choose which button or key does each job."""

from dataclasses import replace
from functools import partial
from itertools import zip_longest

import pygame

from game.engine.input.actions import Action, Button, Device, Via
from game.engine.input.bindings import PAD_JOBS
from game.engine.input.keyboard import KEYS, LEFT_KEYS
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.shell.controllers.controller_test import FOR_PADS_AND_KEYS, KINDS
from game.shell.controllers.new_button import JOBS, NewButton
from game.shell.controllers.pad_setup import PadSetup
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SAFE, WHITE
from game.ui.prompts import distinct, glyph

_COLUMNS = 4


class Remap(Screen):
    """It is about whichever device was last pressed."""

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        last = self.controls.last_used
        self.device: Device = last if last and self.controls.connected(last) else LEFT_KEYS

    @property
    def heading(self) -> Heading:
        return FOR_PADS_AND_KEYS

    @property
    def spoken_to(self) -> list[Device]:
        return [self.device]

    @property
    def _jobs(self) -> list[Button]:
        """They fill whole rows."""
        return [job for job in JOBS if self.device in KEYS or job in PAD_JOBS]

    def _cards(self) -> list[Offer]:
        """There is one for each job, and then a last row about them all."""
        cards = [
            replace(JOBS[job], act=self.opens(partial(NewButton, device=self.device, job=job)))
            for job in self._jobs
        ]
        cards += [Offer("Done", "✅", self.stack.pop, sound="back"), Offer("Put all back", "🧹", self._reset)]
        if (pad := self.controls.devices.pads.get(self.device)) and pad.set_up_here:
            cards.append(Offer("Set up again", "🎮", self.opens(partial(PadSetup, joystick=pad.joystick))))
        return [replace(card, place=self._place(index), via=Via.TV) for index, card in enumerate(cards)]

    def _place(self, index: int) -> pygame.Rect:
        (row, column), job_rows = divmod(index, _COLUMNS), len(self._jobs) // _COLUMNS
        pitch = 570 // job_rows
        height = pitch - 24 if row < job_rows else 112
        return pygame.Rect(SAFE.left + 12 + column * 432, 246 + row * pitch, 408, height)

    def offers(self, device: Device) -> list[Entry]:
        return [*self._cards(), self.back] if device in (self.device, self.pointer_device) else [self.back]

    def stray_press(self, action: Action) -> None:
        if action.device != self.device and not action.repeat:
            self._turn_to(action.device)
            self.audio.play("flip")

    def _turn_to(self, device: Device) -> None:
        self.device = device
        self.focus.put(0)

    def _reset(self) -> None:
        if self.controls.connected(self.device):
            self.controls.devices.rebind(self.device, None)
            self.couch.toasts.show("The buttons are as they were at first", "🧹")

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.controls.connected(self.device):
            self._turn_to(next(iter(self.controls.pads), LEFT_KEYS))

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        kind = KINDS[self.controls.devices.layout(self.device).family]
        paint.text(f"Change buttons: {kind}", (SAFE.left, SAFE.top, SAFE.width, 110), 84, GOLD, outline=6)
        note = "Press another pad or the other keys to change those"
        if self.device not in KEYS:
            note = "Pads of the same model change together. For another pad or the keys, press them"
        paint.text(note, (SAFE.left, 166, SAFE.width, 56), 36, WHITE, outline=3)
        for index, (card, job) in enumerate(zip_longest(self._cards(), self._jobs)):
            self._paint_card(paint, self._place(index), card, job, self.focus.is_on(index))

    def _paint_card(
        self, paint: Painter, rect: pygame.Rect, card: Offer, job: Button | None, focused: bool
    ) -> None:
        if focused:
            paint.panel(rect.inflate(20, 20), WHITE, 38, 0)
        paint.panel(rect, GOLD if focused else NIGHT, 28)
        y = rect.top + rect.height * 0.27 if job else rect.centery - 4
        paint.disc((rect.left + 56, y), 35, CREAM)
        paint.picture(card.picture, (rect.left + 56, y), 48)
        paint.text(
            card.label, (rect.left + 104, y - 32, rect.width - 116, 64), 44, INK if focused else WHITE, "left"
        )
        if job:
            well = pygame.Rect(rect.left + 20, rect.centery + 4, rect.width - 40, rect.height // 2 - 20)
            paint.panel(well, INK, 22, 0)
            if distinct(job, layouts := self.audience.button_layouts):
                paint.sprite(glyph(job, layouts), well.center, min(1.6, well.height / 62))
            else:
                paint.text("No button", well, 36, WHITE)
