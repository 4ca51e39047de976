"""Asks another person before something that one child should not decide alone."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.input.actions import Action, Button, Device
from game.engine.wording import word
from game.party.players import Member
from game.phones.view import Choice, PhoneView, buttons
from game.shell.couch import Couch
from game.shell.dialogs.dialog import paint_box
from game.shell.old_screen import OldScreen
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, WHITE
from game.ui.prompts import Prompt

_READING_TIME = 0.5  # seconds with no press: one that was already on its way, or mashing, is no consent
_GIVES_UP = 12.0
_SAYS_SO_FOR = 2.5


class Consent(OldScreen):
    """Any one of `deciders` can agree. Anybody can say no, and silence is a no."""

    overlay = True

    def __init__(
        self,
        couch: Couch,
        question: str,
        picture: str,
        asker: Device | None,
        deciders: Sequence[Member],
        agreed: Callable[[], object],
        spoken: str = "",
    ) -> None:
        """`spoken` is said in place of a question that cannot be recorded."""
        super().__init__(couch)
        self._question = question
        self._spoken = spoken or word(question)
        self._picture = picture
        self._asker = asker
        self._deciders = deciders
        self._lapsed = False
        self._agreed = agreed
        self._pressed_at: dict[Device, float] = {}
        self.audio.play("question")

    @property
    def spoken_to(self) -> Sequence[Device]:
        return [member.device for member in self._deciders if member.device]

    @property
    def _seconds_left(self) -> int:
        return math.ceil(_GIVES_UP - self.seconds)

    @property
    def _who(self) -> str:
        return self._deciders[0].player.name if len(self._deciders) == 1 else "Somebody else"

    @property
    def _details(self) -> str:
        """What a yes would change, for somebody who is looking at a phone."""
        return ""

    @property
    def title_lines(self) -> tuple[str, ...]:
        named = [word(self._deciders[0].player.name)] if len(self._deciders) == 1 else []
        return self._spoken, *named, Call.IS_THAT_OK

    def phone_view(self, device: Device) -> PhoneView:
        if self._lapsed:
            return PhoneView(self._question, "⏰", Call.NOBODY_AGREED)
        yes, no = (partial(self.press_on, device, button) for button in (Button.SOUTH, Button.EAST))
        if device in self.spoken_to:
            note, choices = "Is that OK?", [Choice("Yes", "👍", yes), Choice("No", "👎", no)]
        else:
            note, choices = (
                f"{self._who} must agree.",
                [Choice("Never mind", "👎", no)] * (device == self._asker),
            )
        note = f"{self._details} {note}".strip()
        return PhoneView(self._question, self._picture, note, self._seconds_left, groups=[buttons(*choices)])

    def handle(self, action: Action) -> None:
        read = self.seconds - self._pressed_at.get(action.device, 0.0) > _READING_TIME
        self._pressed_at[action.device] = self.seconds
        if action.button in (Button.EAST, Button.START):
            self.go_back()
        elif action.button is Button.SOUTH and action.device in self.spoken_to and read and not self._lapsed:
            self.audio.play("select")
            self.stack.pop()
            self._agreed()
        elif not action.repeat:
            self.audio.play("refuse")

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.seconds > _GIVES_UP + _SAYS_SO_FOR:
            self.go_back()
        elif self.seconds >= _GIVES_UP and not self._lapsed:
            self._lapsed = True
            self.audio.voice.say(Call.NOBODY_AGREED)

    def _paint_clock(self, paint: Painter, centre: tuple[int, int]) -> None:
        paint.disc(centre, 46, GOLD)
        paint.disc(centre, 38, INK)
        paint.text(str(self._seconds_left), pygame.Rect(0, 0, 68, 60).move_to(center=centre), 44, WHITE)

    def paint(self, paint: Painter) -> None:
        if self.stack.top is not self:
            return
        box = paint_box(paint, (1240, 660))
        paint.picture(self._picture, (box.left + 130, box.top + 120), 120)
        paint.text(self._question, (box.left + 230, box.top + 30, box.width - 290, 180), 64, GOLD)
        for index, member in enumerate(self._deciders):
            centre = (box.centerx + (index - (len(self._deciders) - 1) / 2) * 180, box.top + 320)
            paint.disc(centre, 80, CREAM)
            paint.picture(member.player.face, centre, 120, angle=paint.sway(self.seconds, 1.2, 8))
        words = Call.NOBODY_AGREED if self._lapsed else f"{self._who}: is that OK?"
        paint.text(words, (box.left + 40, box.top + 420, box.width - 80, 90), 56, WHITE)
        if self._lapsed:
            return
        self._paint_clock(paint, (box.right - 100, box.bottom - 90))
        prompts = [Prompt(Button.SOUTH, "Yes", "👍"), Prompt(Button.EAST, "No", "👎")]
        self.show_prompts(
            paint, prompts, self.spoken_to, pygame.Rect(box.left, box.bottom - 116, box.width, 68)
        )
