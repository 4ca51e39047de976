"""A pad has joined after the lobby, and its child finds their face while the rest wait."""

from collections.abc import Sequence
from functools import partial

from game.engine.input.actions import Device, is_phone
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import back_offer
from game.party.players import Member
from game.shell.couch import Couch
from game.shell.idle import IdleLine
from game.shell.lobby.card_offers import back, card_offers, clicks, joining, reminder, sharing
from game.shell.lobby.gathering import Card, Gathering
from game.shell.lobby.painting import Painting
from game.shell.screen import Screen
from game.ui.painter import Painter

_LAST_CALL = 1.2  # seconds
_GIVES_UP = 20.0  # seconds with no press, so that a pad that was sat on holds nobody up


class LateArrival(Screen):
    """Those who were here already can only close it."""

    def __init__(self, couch: Couch, device: Device) -> None:
        super().__init__(couch)
        self._earlier = set(self.party.people)
        self.gathering = Gathering(couch, lambda: None)
        self.gathering.ready.update(self._earlier)
        self.gathering.arrive(device)
        self._all_ready_for = self._left_alone_for = 0.0

    @property
    def _latecomers(self) -> list[Card]:
        """A phone that joins meanwhile has said who it is already."""
        cards = self.gathering.cards
        return [card for card in cards if card not in self._earlier and not is_phone(card.device)]

    @property
    def _seated(self) -> list[Member]:
        return [card for card in self._latecomers if isinstance(card, Member)]

    @property
    def heading(self) -> Heading:
        return Heading("Somebody is joining", "🎮", says=())

    @property
    def spoken_to(self) -> Sequence[Device]:
        return [card.device for card in self._latecomers[-1:] if card.device]

    @property
    def focus_lines(self) -> tuple[str, ...]:
        return self.gathering.lines

    @property
    def idle_line(self) -> IdleLine | None:
        return reminder(self.gathering)

    def offers(self, device: Device) -> list[Entry]:
        gathering, card = self.gathering, self.gathering.steered_by(device)
        offers = clicks(gathering, self._seated) if device == self.pointer_device else []
        if card and card in self._latecomers:
            offers += [*card_offers(gathering, card), *sharing(gathering, card)]
            return [*offers, back(partial(gathering.step_back, card))]
        if not (card or is_phone(device)):
            offers.append(joining(gathering, partial(gathering.arrive, device)))
        return [back_offer(self._close), *offers]

    def update(self, dt: float) -> None:
        super().update(dt)
        self.gathering.ready.update(each for each in self.party.people if is_phone(each.device))
        self.gathering.update(dt)
        self._all_ready_for = 0.0 if self.gathering.waited_for else self._all_ready_for + dt
        self._left_alone_for = 0.0 if self.couch.idle.pressed else self._left_alone_for + dt
        if self._all_ready_for > _LAST_CALL or self._left_alone_for > _GIVES_UP or not self._latecomers:
            self._close()

    def _close(self) -> None:
        for member in self._seated:
            if member not in self.gathering.ready:
                self.party.leave(member)
        self.stack.pop()
        if set(self.party.people) != self._earlier:
            self.couch.party_changed()

    def paint(self, paint: Painter) -> None:
        Painting(paint, self.gathering, self.seconds).paint(self._all_ready_for / _LAST_CALL)
