"""Asks another person before something that one child should not decide alone."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.engine.input.actions import Action, Button, Device, Via
from game.engine.wording import word
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.party.players import Member
from game.phones.view import PhoneView
from game.shell.couch import Couch
from game.shell.dialogs.dialog import centred, paint_box
from game.shell.screen import Screen
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, WHITE

_READING_TIME = 0.5  # seconds with no press: one that was already on its way, or mashing, is no consent
_GIVES_UP = 12.0
_SAYS_SO_FOR = 2.5
_BOX = centred((1240, 660))


class Consent(Screen):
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
    def _name(self) -> str:
        """It is empty if there are several deciders."""
        return self._deciders[0].player.name if len(self._deciders) == 1 else ""

    @property
    def _details(self) -> str:
        """Says what a yes would change, for somebody who is looking at a phone."""
        return ""

    @property
    def bar(self) -> pygame.Rect:
        return pygame.Rect(_BOX.left, _BOX.bottom - 116, _BOX.width, 68)

    @property
    def heading(self) -> Heading:
        if self._lapsed:
            return Heading(self._question, "⏰", Call.NOBODY_AGREED, says=())
        named = [word(self._name)] if self._name else []
        says = (self._spoken, *named, Call.IS_THAT_OK)
        return Heading(self._question, self._picture, seconds=self._seconds_left, says=says)

    def offers(self, device: Device) -> list[Entry]:
        no = Offer("No", "👎", self.go_back, button=Button.EAST, also=(Button.START,), via=Via.TV, sound="")
        if self._lapsed:
            return [replace(no, prompt=False)]
        if device in self.spoken_to:
            yes = Offer("Yes", "👍", partial(self._agree, device), button=Button.SOUTH, sound="")
            return [yes, replace(no, via=Via.ANY)]
        if device == self._asker:
            return [no, Offer("Never mind", "👎", self.go_back, via=Via.PHONE, sound="")]
        return [no]

    def phone_view(self, device: Device) -> PhoneView:
        view = super().phone_view(device)
        if self._lapsed:
            return view
        if device in self.spoken_to:
            note = "Is that OK?"
        else:
            note = f"{self._name} must agree." if self._name else "Somebody else must agree."
        return replace(view, note=f"{self._details} {note}".strip())

    def stray_press(self, action: Action) -> None:
        self._pressed_at[action.device] = self.seconds
        if not action.repeat:
            self.audio.play("refuse")

    def _agree(self, device: Device) -> None:
        if self.seconds - self._pressed_at.get(device, 0.0) > _READING_TIME:
            self.audio.play("select")
            self.stack.pop()
            self._agreed()
        else:
            self._pressed_at[device] = self.seconds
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
        if not self.on_top:
            return
        box = paint_box(paint, _BOX.size)
        paint.picture(self._picture, (box.left + 130, box.top + 120), 120)
        paint.text(self._question, (box.left + 230, box.top + 30, box.width - 290, 180), 64, GOLD)
        for index, member in enumerate(self._deciders):
            centre = (box.centerx + (index - (len(self._deciders) - 1) / 2) * 180, box.top + 320)
            paint.disc(centre, 80, CREAM)
            paint.picture(member.player.face, centre, 120, angle=paint.sway(self.seconds, 1.2, 8))
        asking = f"{self._name}: is that OK?" if self._name else "Somebody else: is that OK?"
        words = Call.NOBODY_AGREED if self._lapsed else asking
        paint.text(words, (box.left + 40, box.top + 420, box.width - 80, 90), 56, WHITE)
        if not self._lapsed:
            self._paint_clock(paint, (box.right - 100, box.bottom - 90))
