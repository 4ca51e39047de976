"""Press a button to join, and say who you are."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.engine.input.actions import MOUSE, Button, Device, Via, is_phone
from game.engine.input.keyboard import LEFT_KEYS
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.party.players import Member
from game.phones.view import PhoneView
from game.shell.audience import Audience
from game.shell.couch import LAST_GAME_PICTURE, Couch, Role
from game.shell.idle import IdleLine
from game.shell.lobby.card_offers import ROW, back, card_offers, clicks, joining, reminder, sharing
from game.shell.lobby.claim_seat import ClaimSeat
from game.shell.lobby.gathering import Card, Gathering
from game.shell.lobby.painting import Painting, colour_of
from game.shell.menus.choose import Choose
from game.shell.menus.phone_invitation import invite_phones
from game.shell.name_box import name_box
from game.shell.screen import Screen
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import Colour
from game.ui.prompts import Prompt

LAST_CALL = 1.8  # seconds after the last "ready", in which a name is heard and another child can join
LONG_CALL = 12.0  # in its place, while more are expected
_DOUBLE_PRESS = 1.0  # seconds in which the button that said "ready" does not also say "go"


class Lobby(Screen):
    role = Role.LOBBY

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self.party.members.clear()
        self.gathering = Gathering(couch, self._close_if_empty)
        self.ready = self.gathering.ready
        self.when_ready: Callable[[], object] | None = None  # called once, in place of choosing a game
        self._all_ready_for = 0.0

    def resume(self) -> None:
        for member in self.party.away:
            self.party.leave(member)
        self.gathering.rehang()
        if latecomers := [each for each in self.gathering.unseen if not is_phone(each.device)]:
            self.ready.update(latecomers)
            self.gathering.held = True

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.couch.asleep:  # every way to another game leads through here
            self.couch.toasts.show("To play, switch Last game off in Grown-ups", LAST_GAME_PICTURE)
            self.couch.go_to_title()
            return
        for device in self.party.devices:
            if not self.controls.connected(device) and (host := self.party.holder(device)):
                self.party.lose_pad(host)
                self.audio.play("leave")
        self.gathering.update(dt)
        going = self.gathering.everybody_is_ready and not self.gathering.held
        self._all_ready_for = self._all_ready_for + dt if going else 0.0
        if self._all_ready_for > self._last_call:
            self._go_on()

    @property
    def _last_call(self) -> float:
        return LONG_CALL if self.gathering.expects_more else LAST_CALL

    def paint(self, paint: Painter) -> None:
        painting = Painting(paint, self.gathering, self.seconds)
        painting.paint(self._all_ready_for / self._last_call, self.gathering.expects_more)

    def colour_of(self, member: Member) -> Colour:
        return colour_of(self.gathering, member)

    # What is said, and to whom.

    @property
    def spoken_to(self) -> Sequence[Device]:
        """Each pad may be at a different step, so the prompts are those of the last one pressed."""
        pads = [card.device for card in self.gathering.cards if card.device and not is_phone(card.device)]
        if self.pointer.in_use:
            return []
        return [pad for pad in pads if pad == self.controls.last_used][:1] or pads[:1]

    @property
    def audience(self) -> Audience:
        """Everybody's buttons are pictured, whoever pressed last."""
        return self.couch.audience()

    @property
    def focus_lines(self) -> tuple[str, ...]:
        return (Call.ANYBODY_ELSE,) if self.gathering.expects_more else self.gathering.lines

    @property
    def idle_line(self) -> IdleLine | None:
        if self._waits_for_a_press:
            return IdleLine((Call.PRESS_PLAY,), Prompt(Button.SOUTH, "Go!", "🚦"))
        return reminder(self.gathering)

    @property
    def _waits_for_a_press(self) -> bool:
        return self.gathering.held and self.gathering.everybody_is_ready

    def phone_view(self, device: Device) -> PhoneView:
        member = self.party.holder(device)
        assert member, "a phone with no seat is asked who it is"
        if member in self.ready:
            others = [card.player.name for card in self.gathering.waited_for if isinstance(card, Member)]
            note = f"Waiting for {' and '.join(others)}." if others else ""
            return self.phone_page(Heading("Ready!", "✅", note, says=()), self.offers(device), device)
        if member.newcomer:
            heading = Heading("What's your name?", "✏️", says=())
            entries = [name_box(self.party, member, drafts=True), *self.offers(device)]
        else:
            heading, entries = Heading(f"Hello, {member.player.name}!", "👋", says=()), self.offers(device)
        return replace(self.phone_page(heading, entries, device), waited_for=True)

    # What can be done.

    def offers(self, device: Device) -> list[Entry]:
        card, is_pointer = self.gathering.steered_by(device), device == self.pointer_device
        offers = clicks(self.gathering, self.party.people) if is_pointer else []
        if card:
            return [*offers, *self._seated_offers(card)]
        offers.append(joining(self.gathering, partial(self.join, device)))
        if is_pointer:  # a parent who has no seat
            return [*offers, *([self._going_on(True)] if self.party.people else []), back(self.stack.pop)]
        nobody_is_here = all(map(self._is_asleep, self.gathering.cards))
        return [*offers, back(self.stack.pop if nobody_is_here else None)]

    def scroll(self, by: int) -> None:
        """The wheel must not change a child's picture."""

    def _seated_offers(self, card: Card) -> list[Offer]:
        """Under another screen, a phone goes on with its own card and does nothing for everybody."""
        gathering, offers = self.gathering, card_offers(self.gathering, card)
        if isinstance(card, Member) and self.on_top:
            offers += [*sharing(gathering, card), self._going_on(card in self.ready or card.device == MOUSE)]
        if isinstance(card, Member) and card not in self.ready:
            leave = partial(gathering.leave, card)
            offers.append(Offer("Leave", "↩️", leave, via=Via.PHONE, sound="leave", on_phone=ROW))
        return [*offers, back(partial(gathering.step_back, card))]

    def _going_on(self, may_go: bool) -> Offer:
        """Whoever is ready can go on, so that a fidget cannot hold everybody up."""
        go = Offer("Go!", "🚦", self._go_on, button=Button.START, on_phone=ROW)
        if self._waits_for_a_press or (self.gathering.expects_more and self._all_ready_for > _DOUBLE_PRESS):
            return replace(go, button=Button.SOUTH, also=(Button.START,))
        if may_go:
            names_esc = LEFT_KEYS in self.party.devices  # its Start is Esc, which only goes back
            return replace(go, prompt=bool(self.ready and self.gathering.waited_for) and not names_esc)
        return replace(go, act=None, prompt=False, via=Via.TV)

    def _is_asleep(self, card: Card) -> bool:
        """Such a phone cannot leave by itself."""
        return is_phone(card.device) and card.device not in self.couch.phones.links

    # What the offers do.

    def join(self, device: Device) -> None:
        arrive = partial(self.gathering.arrive, device)
        if self.gathering.steered_by(device):
            return
        if self.party.sharers and device != MOUSE:  # a pointer could not say which of them it is
            self._all_ready_for = 0.0
            self.stack.push(ClaimSeat(self.couch, device, self.party.sharers, arrive))
            return
        if not (self.gathering.cards or self.party.absent):
            self.audio.voice.say(Call.WHO)
        arrive()

    def add_phones(self) -> None:
        invite_phones(self.couch, self.ready)

    def _close_if_empty(self) -> None:
        if not (self.gathering.cards or self.couch.phones.links):
            self.stack.pop()

    def _go_on(self) -> None:
        self.gathering.close()
        self._all_ready_for = 0.0
        self.stack.push(Choose(self.couch))
        go_on, self.when_ready = self.when_ready, None
        go_on() if go_on else self.audio.voice.say(Call.CHOOSE)
