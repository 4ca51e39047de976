"""Lets a player choose which button or key does each job."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame

from game.engine.input.actions import CROSS, DIRECTIONS, MOUSE, Action, Button, Device
from game.engine.input.bindings import PAD_JOBS
from game.engine.input.keyboard import KEYS, LEFT_KEYS
from game.engine.wording import recorded, word
from game.phones.view import PhoneView
from game.shell.controllers.controller_test import KINDS
from game.shell.controllers.new_button import JOBS, NewButton
from game.shell.controllers.pad_setup import PadSetup
from game.shell.couch import Couch
from game.shell.old_screen import OldScreen
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SAFE, WHITE
from game.ui.prompts import Prompt, distinct, glyph

_COLUMNS = 4


@dataclass(frozen=True)
class Card:
    picture: str
    label: str
    choose: Callable[[], object]
    job: Button | None = None


class Remap(OldScreen):
    """It is about whichever device was last pressed."""

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        last = self.controls.last_used
        self.device: Device = last if last and self.controls.connected(last) else LEFT_KEYS
        self._at = (0, 0)

    def _rows(self) -> list[list[Card]]:
        jobs = [job for job in JOBS if self.device in KEYS or job in PAD_JOBS]
        cards = [self._card(job) for job in jobs]
        last = [Card("✅", recorded("Done"), self.go_back), Card("🧹", recorded("Put all back"), self._reset)]
        if (pad := self.controls.devices.pads.get(self.device)) and pad.set_up_here:
            last.append(
                Card(
                    "🎮",
                    recorded("Set up again"),
                    lambda: self.stack.push(PadSetup(self.couch, pad.joystick)),
                )
            )
        return [*(cards[start : start + _COLUMNS] for start in range(0, len(cards), _COLUMNS)), last]

    def _card(self, job: Button) -> Card:
        return Card(*JOBS[job], lambda: self.stack.push(NewButton(self.couch, self.device, job)), job)

    @property
    def focused(self) -> Card:
        rows = self._rows()
        row = rows[min(self._at[1], len(rows) - 1)]
        return row[min(self._at[0], len(row) - 1)]

    def _reset(self) -> None:
        if self.controls.connected(self.device):
            self.controls.devices.rebind(self.device, None)
            self.couch.toasts.show("The buttons are as they were at first", "🧹")

    @property
    def focus_lines(self) -> tuple[str, ...]:
        return (word(self.focused.label),)

    def phone_view(self, device: Device) -> PhoneView:
        return self.pads_only_view()

    def handle(self, action: Action) -> None:
        if action.button in (Button.EAST, Button.START):
            self.go_back()
        elif action.device not in (self.device, MOUSE):
            if not action.repeat:
                self.device, self._at = action.device, (0, 0)
                self.audio.play("flip")
        elif action.button in DIRECTIONS:
            rows, (dx, dy) = self._rows(), DIRECTIONS[action.button]
            row = (self._at[1] + dy) % len(rows)
            self._at = (min(self._at[0], len(rows[row]) - 1) + dx) % len(rows[row]), row
            self.audio.play("move")
        elif action.button is Button.SOUTH:
            self.audio.play("select")
            self.focused.choose()

    def _point_at(self, at: tuple[int, int]) -> None:
        self._at = at

    def _click(self, at: tuple[int, int]) -> None:
        self._at = at
        self.press(Button.SOUTH)

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.controls.connected(self.device):
            self.device, self._at = next(iter(self.controls.pads), LEFT_KEYS), (0, 0)

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        kind = KINDS[self.controls.devices.layout(self.device).family]
        paint.text(f"Change buttons: {kind}", (SAFE.left, SAFE.top, SAFE.width, 110), 84, GOLD, outline=6)
        note = "Press another pad or the other keys to change those"
        if self.device not in KEYS:
            note = "Pads of the same model change together. For another pad or the keys, press them"
        paint.text(note, (SAFE.left, 166, SAFE.width, 56), 36, WHITE, outline=3)
        rows, focused, layouts = self._rows(), self.focused.label, self.layouts([self.device])
        pitch = 570 // (len(rows) - 1)
        for y, row in enumerate(rows):
            for x, card in enumerate(row):
                rect = pygame.Rect(
                    SAFE.left + 12 + x * 432, 246 + y * pitch, 408, pitch - 24 if card.job else 112
                )
                self.clickable(rect, partial(self._click, (x, y)), partial(self._point_at, (x, y)))
                _paint_card(paint, rect, card, card.label == focused, layouts)
        prompts = [Prompt(CROSS, "Move"), Prompt(Button.SOUTH, "Choose", "👍"), Prompt(Button.EAST, "Back")]
        self.show_prompts(paint, prompts, [self.device])


def _paint_card(
    paint: Painter, rect: pygame.Rect, card: Card, focused: bool, layouts: tuple[str, ...]
) -> None:
    if focused:
        paint.panel(rect.inflate(20, 20), WHITE, 38, 0)
    paint.panel(rect, GOLD if focused else NIGHT, 28)
    y = rect.top + rect.height * 0.27 if card.job else rect.centery - 4
    paint.disc((rect.left + 56, y), 35, CREAM)
    paint.picture(card.picture, (rect.left + 56, y), 48)
    paint.text(
        card.label, (rect.left + 104, y - 32, rect.width - 116, 64), 44, INK if focused else WHITE, "left"
    )
    if card.job:
        well = pygame.Rect(rect.left + 20, rect.centery + 4, rect.width - 40, rect.height // 2 - 20)
        paint.panel(well, INK, 22, 0)
        if distinct(card.job, layouts):
            paint.sprite(glyph(card.job, layouts), well.center, min(1.6, well.height / 62))
        else:
            paint.text("No button", well, 36, WHITE)
