"""Asks for a deliberate hold before quitting, erasing, opening the port or showing a secret."""

import math
from collections.abc import Callable, Sequence

import pygame

from game.engine.input.actions import Action, Button, Device, Via
from game.engine.tween import Tween
from game.engine.wording import Wording, word, worded_for
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer, OnPhone
from game.offers.taking import Press
from game.shell.couch import Couch
from game.shell.dialogs.dialog import centred, paint_box
from game.shell.screen import Screen
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import CORAL, GOLD, INK, MIST, NIGHT, SCREEN, WHITE, Colour, mix

HOLD_SECONDS = 2.0
_WAIT_SECONDS = 4.0  # in place of a hold: longer, since doing nothing is easier
CALM_SECONDS = 0.7  # and then a press that comes this soon after another is only mashing
_DOUBLE_TAP = 0.5  # seconds
_BUTTON = Button.NORTH
_HOLD = Wording("Hold it down", for_phone="Tap and wait")
_PRESS_AND_WAIT = Wording("Press and wait", "Click and wait", "Tap and wait")
_KEEP_HOLDING = f"Keep holding for {HOLD_SECONDS:g} seconds"
_ONLY_ONCE = Wording("Press just once, then wait", "Click just once, then wait", "Tap just once, then wait")


class Confirm(Screen):
    """Any other press, on any pad, stops the count. So mashing never gets there."""

    overlay = True
    note_height = 180
    reading_time = 0.0  # seconds before a press can stand in for the hold

    def __init__(
        self,
        couch: Couch,
        title: str,
        picture: str,
        stay: str,
        leave: str,
        then: Callable[[], object],
        note: str = "",
    ) -> None:
        """`stay` and `leave` name the two answers. The `note` says what the title alone does not."""
        super().__init__(couch)
        self.title = title
        self.note = note
        self._picture = picture
        self._stay = stay
        self._leave = leave
        self._then = then
        opened_by = couch.taking.latest
        self._opened_on = [opened_by.device] if opened_by.via is Via.PHONE else []
        self._box = centred((1100, 480 + (self.note_height if note else 0)))
        self._leave_row = pygame.Rect(self._box.left + 60, self._box.bottom - 171, self._box.width - 120, 120)
        self._stay_row = self._leave_row.move(0, -144)
        self._asking: Press | None = None  # the press that is being counted
        self._done = 0.0  # the share of the time that has passed
        self._calm_at = self.reading_time
        self._mistake = ""  # what to do instead of the latest press that did not count
        self._telling = Tween(self.settings, 2.0)
        self._shake = Tween(self.settings, 0.4)

    @property
    def phase(self) -> str:
        return "confirm"

    @property
    def confirmed(self) -> bool:
        return self._done >= 1

    @property
    def heading(self) -> Heading:
        how = Call.WAIT_FOR_YES if self.settings.press_for_hold else Call.HOLD_FOR_YES
        tapped = self._asking and self._asking.via is Via.PHONE
        seconds = math.ceil((1 - self._done) * _WAIT_SECONDS) if tapped else None
        return Heading(self.title, self._picture, self.note, seconds, says=(word(self.title), how))

    @property
    def spoken_to(self) -> Sequence[Device]:
        return self._opened_on

    def offers(self, device: Device) -> list[Entry]:
        stay = Offer(
            self._stay,
            "👍",
            self.stack.pop,
            button=Button.SOUTH,
            also=(Button.EAST, Button.START),
            place=self._stay_row,
            prompt=False,
            advice=self.heading.lines,
            sound="back",
        )
        leave = Offer(
            self._leave,
            self._picture,
            self._ask,
            button=_BUTTON,
            place=self._leave_row,
            prompt=False,
            held=True,
            sound="",
            on_phone=OnPhone(chosen=self._asking is not None),
        )
        if not self.settings.press_for_hold:
            return [stay, leave]
        miss = Offer(
            "Stop counting", act=self._stop, place=SCREEN, via=Via.POINTER, held=True, sound="refuse"
        )
        return [miss, stay, leave]

    def resume(self) -> None:
        self._asking, self._done = None, 0.0

    def stray_press(self, action: Action) -> None:
        self._stop()
        if not action.repeat:
            self.audio.play("refuse")

    def _stop(self) -> None:
        self.resume()
        self._calm_at = self.seconds + CALM_SECONDS

    def _waits(self, press: Press) -> bool:
        return self.settings.press_for_hold or press.via is Via.PHONE

    def _ask(self) -> None:
        press, counted = self.couch.taking.latest, self._asking
        if counted and self._only_agrees(press, counted):
            return
        if counted or (self._waits(press) and self.seconds < self._calm_at):
            self._stop()
            self._refuse(worded_for(press.via, _ONLY_ONCE) if self._waits(press) else _KEEP_HOLDING)
        else:
            self._asking, self._mistake = press, ""
            self.audio.play("count")

    def _only_agrees(self, press: Press, counted: Press) -> bool:
        """Neither a double tap or click, nor a yes from another phone, stops the count."""
        if press.device != counted.device:
            return press.via is Via.PHONE
        return press.via is not Via.BUTTONS and self._done * _WAIT_SECONDS < _DOUBLE_TAP

    def update(self, dt: float) -> None:
        super().update(dt)
        self._telling.update(dt)
        self._shake.update(dt)
        if self._asking is None:
            return
        by_waiting = self._waits(self._asking)
        if not (by_waiting or self._asking.is_down()):
            self.resume()
            self._refuse(_KEEP_HOLDING)
            return
        self._done += dt / (_WAIT_SECONDS if by_waiting else HOLD_SECONDS)
        if self.confirmed:
            self.audio.play("whoosh")
            self.stack.pop()
            self._then()

    def _refuse(self, instead: str) -> None:
        if not self._shake.running:
            self.audio.play("refuse")
        self._mistake = instead
        self._shake.start()
        self._telling.start()

    def paint(self, paint: Painter) -> None:
        if not self.on_top:
            return
        box = paint_box(paint, self._box.size, self.title, self._picture)
        if self.note:
            self.paint_note(
                paint, pygame.Rect(box.left + 60, box.top + 145, box.width - 120, self.note_height)
            )
        leave = self._leave_row.move(self._shake.shake(14), 0)
        paint.panel(self._stay_row, NIGHT, 60, 0, GOLD)
        paint.panel(leave, NIGHT, 60, 0)
        if self._asking:
            filled = pygame.Rect(leave.topleft, (120 + self._done * (leave.width - 120), leave.height))
            paint.bar(filled, mix(CORAL, INK, 0.5), 60)
            paint.ring(leave, CORAL, 60)
        self._paint_row(paint, self._stay_row, Button.SOUTH, self._stay, "👍", GOLD)
        how = self.audience.words(_PRESS_AND_WAIT if self.settings.press_for_hold else _HOLD)
        if self._mistake and self._telling.running:
            self._paint_row(paint, leave, _BUTTON, self._mistake, self._picture, WHITE)
        else:
            self._paint_row(paint, leave, _BUTTON, self._leave, self._picture, WHITE, how)

    def paint_note(self, paint: Painter, area: pygame.Rect) -> None:
        paint.text(self.note, area, 40, WHITE)

    def _paint_row(
        self,
        paint: Painter,
        row: pygame.Rect,
        button: Button,
        words: str,
        picture: str,
        colour: Colour,
        how: str = "",
    ) -> None:
        """`how` says what to do with the button."""
        audience = self.audience
        width = audience.press_width(button, 1.4)
        audience.paint_press(paint, button, (row.left + 40 + width / 2, row.centery), 1.4)
        left = row.left + 70 + width
        room = pygame.Rect(left, row.top + 16, row.right - 130 - left, 84)
        if how:
            room.width = paint.text(how, room, 40, MIST, "right").left - 20 - room.left
        paint.text(words, room, 56, colour, "left")
        paint.picture(picture, (row.right - 76, row.centery), 76)
