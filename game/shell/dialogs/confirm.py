"""Asks for a deliberate hold before quitting, erasing, opening the port or showing a secret."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.input.actions import MOUSE, Action, Button, Device, is_phone
from game.engine.tween import Tween
from game.party.players import PHONE_PICTURE
from game.phones.view import Choice, PhoneView, buttons
from game.shell.couch import Couch, Screen
from game.shell.dialogs.dialog import paint_box
from game.shell.idle import IdleLine
from game.shell.voice_lines import Call, word
from game.ui.painter import Painter
from game.ui.palette import CORAL, GOLD, INK, NIGHT, WHITE, mix
from game.ui.prompts import Prompt, glyph

HOLD_SECONDS = 2.0
_WAIT_SECONDS = 4.0  # in place of a hold: longer, since doing nothing is easier
_BUTTON = Button.NORTH
_NOTE_HEIGHT = 180


class Confirm(Screen):
    """Any other press, on any pad, stops the count. So mashing never gets there."""

    overlay = True

    def __init__(
        self,
        couch: Couch,
        title: str,
        picture: str,
        stay: str,
        verb: str,
        then: Callable[[], object],
        note: str = "",
    ) -> None:
        """The `note` says what will happen, where the title alone does not."""
        super().__init__(couch)
        self.title = title
        self.note = note
        self._picture = picture
        self._stay = stay
        self._verb = verb
        self._then = then
        self._leave = pygame.Rect()  # its row, once that has been painted
        self._opened_by = couch.tapping
        self._asker: Device | None = None
        self._done = 0.0  # the share of the time that has passed
        self._too_short = Tween(self.settings, 2.0)  # runs after a press that was let go
        self._shake = Tween(self.settings, 0.4)

    @property
    def phase(self) -> str:
        return "confirm"

    @property
    def confirmed(self) -> bool:
        return self._done >= 1

    @property
    def title_lines(self) -> tuple[str, ...]:
        return word(self.title), Call.WAIT_FOR_YES if self.settings.press_for_hold else Call.HOLD_FOR_YES

    @property
    def spoken_to(self) -> Sequence[Device]:
        return [self._opened_by] if self._opened_by else []

    @property
    def idle_line(self) -> IdleLine | None:
        return IdleLine(self.title_lines, Prompt(Button.SOUTH, self._stay, "👍"), tuple(self.spoken_to))

    def phone_view(self, device: Device) -> PhoneView:
        press = partial(self.press_on, device)
        asked = self._asker is not None  # a second tap, from any phone, must not stop the count
        leave = Choice(
            self._verb.capitalize(), self._picture, None if asked else partial(press, _BUTTON), asked
        )
        seconds = math.ceil((1 - self._done) * _WAIT_SECONDS) if is_phone(self._asker) else None
        choices = buttons(Choice(self._stay, "👍", partial(press, Button.SOUTH)), leave)
        return PhoneView(self.title, self._picture, self.note, seconds, groups=[choices])

    def resume(self) -> None:
        self._asker, self._done = None, 0.0

    def handle(self, action: Action) -> None:
        if action.button in (Button.SOUTH, Button.EAST, Button.START):
            self.go_back()
            return
        begins = action.button is _BUTTON and self._asker is None
        self._asker, self._done = action.device if begins else None, 0.0
        if not action.repeat:
            self.audio.play("count" if begins else "refuse")

    def update(self, dt: float) -> None:
        super().update(dt)
        self._too_short.update(dt)
        self._shake.update(dt)
        by_press = self.settings.press_for_hold or is_phone(self._asker)
        if self.pointer.pressed:
            self.resume()
            if self.pointer.holds(self._leave):
                self.press(_BUTTON)
        if self._asker is None or not (by_press or self._holds(self._asker)):
            if self._asker:
                self._let_go()
            self.resume()
            return
        self._done += dt / (_WAIT_SECONDS if by_press else HOLD_SECONDS)
        if self.confirmed:
            self.audio.play("whoosh")
            self.stack.pop()
            self._then()

    def _let_go(self) -> None:
        if not self._shake.running:
            self.audio.play("refuse")
        self._shake.start()
        self._too_short.start()

    def _clicked(self) -> None:
        """A quick click can begin and end between two frames."""
        if not self.settings.press_for_hold:
            self._let_go()
        elif self._asker is None:
            self.press(_BUTTON)

    def _holds(self, device: Device) -> bool:
        if device == MOUSE:
            return self.pointer.holds(self._leave)
        return self.controls.held_for(device, _BUTTON) is not None

    def paint(self, paint: Painter) -> None:
        if self.stack.top is not self:
            return
        above = _NOTE_HEIGHT if self.note else 0
        box = paint_box(paint, (1100, 480 + above), self.title, self._picture)
        if self.note:
            paint.text(self.note, (box.left + 60, box.top + 145, box.width - 120, above), 40, WHITE)
        stay = pygame.Rect(box.left + 60, box.top + 165 + above, box.width - 120, 120)
        self._leave = stay.move(0, 144)
        leave = self._leave.move(self._shake.shake(14), 0)
        self.clickable(self._leave, self._clicked)
        self.click_presses(stay, Button.SOUTH)
        paint.panel(stay, NIGHT, 60, 0, GOLD)
        paint.panel(leave, NIGHT, 60, 0)
        if self._asker:
            filled = pygame.Rect(leave.topleft, (120 + self._done * (leave.width - 120), leave.height))
            pygame.draw.rect(paint.surface, mix(CORAL, INK, 0.5), filled, border_radius=60)
            paint.ring(leave, CORAL, 60)
        how = "Press and wait" if self.settings.press_for_hold else "Hold"
        on_phones = self.on_phones(self.spoken_to) and not self.by_mouse
        how = "Tap and wait" if on_phones else how
        advice = f"Keep holding for {HOLD_SECONDS:g} seconds" if self._too_short.running else ""
        rows = (
            (stay, Button.SOUTH, self._stay, "👍", GOLD),
            (leave, _BUTTON, advice or f"{how} to {self._verb}", self._picture, WHITE),
        )
        for row, button, words, picture, colour in rows:
            symbol = glyph((), (MOUSE,)) if self.by_mouse else glyph(button, self.layouts(self.spoken_to))
            width = 76 if on_phones else round(symbol.width * 1.4)
            centre = (row.left + 40 + width / 2, row.centery)
            paint.picture(PHONE_PICTURE, centre, 76) if on_phones else paint.sprite(symbol, centre, 1.4)
            left = row.left + 70 + width
            paint.text(words, (left, row.top + 16, row.right - 130 - left, 84), 56, colour, "left")
            paint.picture(picture, (row.right - 76, row.centery), 76)
