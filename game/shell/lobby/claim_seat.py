"""A pad has turned up while somebody is without one: is it theirs?"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.engine.input.actions import Action, Device, is_phone
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.party.players import MOST_PEOPLE, Member
from game.shell.couch import Couch
from game.shell.lobby.claims import Card, Claims
from game.shell.lobby.taking_seats import claim_seat
from game.shell.screen import Screen
from game.shell.voice_lines import Call
from game.ui.painter import Painter

_READING_TIME = 0.4  # a double press to join must not take somebody's place
_GIVES_UP = 15.0


class ClaimSeat(Screen):
    """Only the new pad chooses. Anybody can go back, so a pad that was sat on holds nobody up."""

    overlay = True

    def __init__(
        self, couch: Couch, device: Device, padless: Sequence[Member], somebody_else: Callable[[], object]
    ) -> None:
        super().__init__(couch)
        self._device = device
        self._somebody_else = somebody_else
        self._cards: list[Card] = [*padless, None] if len(self.party.people) < MOST_PEOPLE else [*padless]
        self._held_by = {member: member.device for member in padless}
        self._claims = Claims()
        if sum(not member.sharer for member in padless) < 2:
            self._claims.hands[device] = self._cards[0]
        self.audio.play("question")

    @property
    def _out_of_date(self) -> bool:
        """A phone has woken, or has taken one of these seats."""
        return any(
            member.device != held_by or (is_phone(held_by) and self.controls.connected(held_by or ""))
            for member, held_by in self._held_by.items()
        )

    @property
    def heading(self) -> Heading:
        return Heading("Somebody has a new pad", "🎮", says=(Call.NEW_PAD, Call.PRESS_CLAIM))

    @property
    def spoken_to(self) -> Sequence[Device]:
        return [self._device]

    def offers(self, device: Device) -> list[Entry]:
        claims = self._claims.offers(device, self._cards, self._claim) if device == self._device else []
        return [*claims, replace(self.back, also=())]

    def stray_press(self, action: Action) -> None:
        if not action.repeat:
            self.audio.play("refuse")

    def _claim(self) -> None:
        if self._device not in self._claims.hands:
            self.audio.play("refuse")
        elif self.seconds > _READING_TIME and not self._out_of_date:
            self._take(self._claims.hands[self._device])

    def _take(self, member: Card) -> None:
        self.stack.pop()
        if member:
            claim_seat(self.couch, member, self._device)
        else:
            self._somebody_else()

    def update(self, dt: float) -> None:
        super().update(dt)
        gone = not self.controls.connected(self._device)
        if self.seconds > _GIVES_UP or gone or self._out_of_date or self.party.holder(self._device):
            self.go_back()

    def paint(self, paint: Painter) -> None:
        if self.on_top:
            title, advice = "A new pad! Who are you?", "Choose with the new pad"
            self._claims.paint(paint, "🎮", title, self._cards, advice, self.seconds)
