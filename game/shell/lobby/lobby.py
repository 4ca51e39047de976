"""Press a button to join, choose an avatar, add computer players and players without a pad."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

import pygame

from game.engine.input.actions import DIRECTIONS, MOUSE, Action, Button, Device, is_phone
from game.engine.input.keyboard import KEYS
from game.engine.tween import Tween
from game.engine.wording import word
from game.party.players import LITTLE_ONE, MC, MOST_PEOPLE, MOST_PLAYERS, PHONE_PICTURE, SHARING, Member
from game.phones.view import Choice, PhoneView
from game.shell.couch import Couch, Role
from game.shell.idle import IdleLine
from game.shell.lobby import cards
from game.shell.lobby.claim_seat import ClaimSeat
from game.shell.lobby.naming import Naming
from game.shell.lobby.on_a_phone import lobby_view
from game.shell.lobby.pointing import make_clickable
from game.shell.menus.choose import Choose
from game.shell.menus.phone_invitation import invite_phones
from game.shell.old_screen import OldScreen
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import GOLD, SAFE, SEATS, Colour
from game.ui.prompts import Prompt
from game.ui.still_layer import StillLayer

_LAST_CALL = 0.9  # seconds between the last "ready" and moving on, in which another child can still join
_ROOM_FOR_BADGE = 4  # with this many prompts in the bar, the badge is offered on the cards alone
_ADD_GUEST = Prompt(Button.RB, "Share a pad", SHARING)
_ADD_COMPUTER = Prompt(Button.WEST, "Add computer", "🤖")
ADD_PHONES = Prompt(Button.LB, "Add phones", PHONE_PICTURE)


def _paint_room(paint: Painter, taken: Iterable[int]) -> None:
    paint.backdrop()
    paint.text("Who's playing?", (SAFE.left, SAFE.top, SAFE.width, 140), 108, GOLD, outline=6)
    for index in taken:
        cards.paint_blank(paint, cards.place(index), SEATS[index])


class Lobby(OldScreen):
    role = Role.LOBBY

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self.party.members.clear()
        self.ready: set[Member] = set()
        self.when_ready: Callable[[], object] | None = None  # called once, in place of choosing a game
        self._added: dict[Member, Member] = {}  # who added each guest and computer player, oldest first
        self._hops: dict[Member, Tween] = {}
        self._all_ready_for = 0.0
        self._latest: Member | None = None  # whose name is spoken
        self._just_joined = False
        self._still = StillLayer(couch.app)

    @property
    def _choosing(self) -> list[Member]:
        return [person for person in self.party.people if person not in self.ready]

    @property
    def focus_lines(self) -> tuple[str, ...]:
        if self._latest not in self.party.members or self._latest is None:
            return ()
        player = self._latest.player
        offer = self._just_joined and not (player.little_one or player.computer)
        return word(player.name), *[Call.OFFER_BADGE] * offer

    @property
    def spoken_to(self) -> Sequence[Device]:
        return [self._latest.device] if self._latest and self._latest.device else []

    @property
    def idle_line(self) -> IdleLine | None:
        if not self._choosing:
            return None
        waited_for = self.steered_by(self.party.host_of(self._choosing[0]) or self._choosing[0])
        lines = (word(waited_for.player.name), Call.PRESS_READY)
        return IdleLine(lines, Prompt(Button.SOUTH, "Ready", "👍"), (waited_for.device or "",))

    def resume(self) -> None:
        for member in self.party.away:
            self.party.leave(member)

    def join(self, device: Device) -> None:
        if self.party.guests and device != MOUSE:
            self._all_ready_for = 0.0
            self.stack.push(ClaimSeat(self.couch, device, self.party.guests, self.ready.discard))
            return
        if not self.party.people:
            self.audio.voice.say(Call.WHO)
        self._welcome(self.party.join(device))
        self.controls.rumble(device, 0.5, 0.15)

    def steered_by(self, host: Member) -> Member:
        """A shared pad sees to its guests, newest first, and then to its holder."""
        waiting = [guest for guest in self.party.guests_of(host) if guest not in self.ready]
        return waiting[-1] if waiting else host

    @property
    def _removable(self) -> list[Member]:
        """Guests and computer players, newest first."""
        here = [*self.party.guests, *self.party.computers]
        return [member for member in reversed(self._added) if member in here]

    def _last_added_by(self, host: Member) -> Member | None:
        """A phone has a button for this. What no pad here added, any pad may remove."""
        if is_phone(host.device):
            return None
        others = {device for device in self.party.devices if device != host.device and not is_phone(device)}
        for member in self._removable:
            by = member if member.guest else self._added[member]
            if by not in self.party.people or by.device not in others:
                return member
        return None

    def handle(self, action: Action) -> None:
        host, button = self.party.holder(action.device), action.button
        if action.device == MOUSE:
            self._click_prompt(host, button)
        elif host is None:
            if button is Button.EAST and all(map(self._is_asleep, self.party.people)):
                self.go_back()
            elif button is Button.LB:
                self.add_phones()
            elif button not in DIRECTIONS and button is not Button.EAST:
                self.join(action.device)
        else:
            self._press_for(self.steered_by(host), button)

    def _is_asleep(self, person: Member) -> bool:
        """Such a phone cannot leave by itself."""
        return is_phone(person.device) and person.device not in self.couch.phones.links

    def _click_prompt(self, host: Member | None, button: Button) -> None:
        """For a pointer with no seat, the prompts are about whoever came last."""
        if button is Button.START:
            self._go_on()
        elif button is Button.EAST and self._removable and self.party.people:
            self._leave(self._removable[0])
        elif host:
            self._press_for(self.steered_by(host), button)
        elif button is Button.EAST:
            self.go_back()
        elif self.party.people:
            self._press_for(self.party.people[-1], button)
        elif button is Button.LB:
            self.add_phones()

    def _click_card(self, member: Member, button: Button) -> None:
        self._press_for(member, Button.EAST if button is Button.SOUTH and member in self.ready else button)

    def _press_for(self, member: Member, button: Button) -> None:
        if button is Button.START and member in self.ready:  # so that a fidget cannot hold everybody up
            self.audio.play("select")
            self._go_on()
        elif button in (Button.SOUTH, Button.START):
            self.ready.add(member)
            self._react(member, "select")
        elif button is Button.EAST:
            self._step_back(member)
        elif button in (Button.UP, Button.DOWN) and self.party.profiles.of(member.player.avatar).hats:
            self.party.change_hat(member, DIRECTIONS[button][1])
            self._react(member, "pop")
        elif button in DIRECTIONS:
            self.ready.discard(member)
            self.party.change_avatar(member, sum(DIRECTIONS[button]))
            self._latest, self._just_joined = member, False
            self._react(member, "turn")
        elif button is Button.NORTH:
            self.party.toggle_little_one(member)
            self._latest = None
            self._react(member, "hint")
            if member.player.little_one:
                self.couch.toasts.show("Extra help, and fewer answers to choose from", LITTLE_ONE)
                self.audio.voice.say(Call.LITTLE_ONE)
        elif button is Button.SELECT:
            self.ready.discard(member)
            self.audio.play("select")
            self._latest, self._just_joined = member, False
            self.stack.push(Naming(self.couch, member))
        elif button is Button.WEST:
            self._add(self.party.add_computer(), member)
        elif button is Button.RB:
            self._add_guest(member)
        elif button is Button.LB:
            self.add_phones()

    def add_phones(self) -> None:
        self.audio.play("select")
        invite_phones(self.couch, self.ready)

    def phone_view(self, device: Device) -> PhoneView:
        member = self.party.holder(device)
        assert member, "a phone with no seat is asked who it is"
        others = self._for_everybody(member) if self.on_top else []
        return lobby_view(self.party, member, self._choosing, partial(self._press_for, member), others)

    def _place_of(self, member: Member) -> int:
        mc = self.party.mc
        players = [each for each in self.party.members if each is not mc]
        return MOST_PLAYERS if member is mc else players.index(member)

    def colour_of(self, member: Member) -> Colour:
        return SEATS[self._place_of(member)]

    def _for_everybody(self, member: Member) -> list[Choice]:
        go = Choice("Go!", "🚦", partial(self._press_for, member, Button.START))
        choices = [go] * (member in self.ready)
        if _ADD_COMPUTER in self._additions:
            choices.append(Choice("Add computer", "🤖", partial(self._press_for, member, Button.WEST)))
        if computers := self.party.computers:
            choices.append(Choice("Remove computer", "👋", partial(self._leave, computers[-1])))
        return [*choices, Choice("Add phones", PHONE_PICTURE, self.add_phones)]

    def update(self, dt: float) -> None:
        super().update(dt)
        for hop in self._hops.values():
            hop.update(dt)
        for device in self.party.devices:
            if not self.controls.connected(device) and (host := self.party.holder(device)):
                self.party.lose_pad(host)
                self.audio.play("leave")
        people = self.party.people
        self._all_ready_for = self._all_ready_for + dt if people and self.ready.issuperset(people) else 0.0
        if self._all_ready_for > _LAST_CALL:
            self._go_on()

    def _go_on(self) -> None:
        self.party.profiles.note_party([person.player.avatar for person in self.party.people])
        self.ready.clear()
        self._latest = None
        self.stack.push(Choose(self.couch))
        go_on, self.when_ready = self.when_ready, None
        go_on() if go_on else self.audio.voice.say(Call.CHOOSE)

    def _add_guest(self, by: Member) -> None:
        guest = self.party.add_guest(by.device or "")
        if guest is None and len(self.party.people) < MOST_PEOPLE:
            self.audio.play("refuse")
            self.couch.toasts.show("A seventh person is the MC, who needs a pad", MC)
        else:
            self._add(guest, by)

    def _add(self, member: Member | None, by: Member) -> None:
        if member:
            self._added[member] = by
        self._welcome(member)

    def _welcome(self, member: Member | None) -> None:
        self._latest, self._just_joined = member, True
        self._react(member, "join")

    def _react(self, member: Member | None, sound: str) -> None:
        self.audio.play(sound if member else "refuse")
        if member:
            self._hops[member] = Tween(self.settings, 0.25)
            self._hops[member].start()
        else:
            self.couch.toasts.show("The couch is full", "🛋️")

    def _step_back(self, member: Member) -> None:
        """Back undoes what that pad did, the latest first: getting ready, adding somebody, and joining."""
        if member in self.ready:
            self.ready.discard(member)
            self.audio.play("back")
            return
        self._leave(member if member.guest else self._last_added_by(member) or member)
        if not (self.party.people or self.couch.phones.links):
            self.stack.pop()

    def _leave(self, member: Member) -> None:
        self.party.leave(member)
        self._hops.pop(member, None)
        self.audio.play("leave")

    def paint(self, paint: Painter) -> None:
        mc = self.party.mc
        places = {self._place_of(member): member for member in self.party.members}
        self._still.paint(paint, set(places), partial(_paint_room, paint, places))
        next_free = len(places) - bool(mc)
        additions = self._additions if self.party.people else []
        for index in range(MOST_PEOPLE):
            card = cards.place(index)
            if index in places:
                self._paint_member(paint, places[index], card, index)
            elif index == next_free:
                keys = [device for device in KEYS if not self.party.holder(device)]
                free = [pad for pad in self.controls.pads if not self.party.holder(pad)] or [""]
                pads = self.layouts([MOUSE] if self.pointer.in_use and not self.party.holder(MOUSE) else free)
                cards.paint_invitation(paint, card, self.layouts(keys) if keys else (), self.seconds, pads)
                if not self.party.holder(MOUSE):
                    self.clickable(card, partial(self.join, MOUSE))
            elif additions and index < MOST_PLAYERS:
                addition = additions.pop(0)
                cards.paint_addition(paint, card, addition, self.layouts())
                self.click_presses(card, Button.RB if addition is _ADD_GUEST else Button.WEST)
            else:
                cards.paint_empty(paint, card)
        if mc or len(self.party.people) == MOST_PLAYERS or next_free < MOST_PLAYERS:
            cards.paint_mc_sign(paint, cards.place(MOST_PLAYERS))
        self.show_prompts(paint, self._prompts(additions))

    def _paint_member(self, paint: Painter, member: Member, card: pygame.Rect, index: int) -> None:
        hop = self._hops[member].hop(26) if member in self._hops else 0
        cards.paint_player(paint, card, member.player, hop, self.seconds + index)
        host = self.party.host_of(member)
        if host is None or member.device is None:
            cards.paint_computer(paint, card, member.player)
            return
        hats = self.party.profiles.of(member.player.avatar).hats
        make_clickable(paint, card, bool(hats), partial(self._click_card, member))
        if wins := self.party.profiles.of(member.player.avatar).wins:
            cards.paint_wins(paint, card, wins, aside=member.guest)
        if member.guest:
            cards.paint_sharing(paint, card, host.player)
        if member in self.ready:
            cards.paint_foot(paint, card, "✅", "Ready!", GOLD)
        elif is_phone(member.device):
            cards.paint_foot(paint, card, PHONE_PICTURE, "Choosing")
        elif self.steered_by(host) is member:
            cards.paint_choosing(paint, card, self.layouts([member.device]), self.seconds)
            if hats:
                cards.paint_hat_offer(paint, card, hats[-1])
            if not member.player.little_one:
                cards.paint_badge_offer(paint, card, self.layouts([member.device]), self.seconds)
        else:
            cards.paint_foot(paint, card, "⏳", "Wait")

    @property
    def _additions(self) -> list[Prompt]:
        """Who can be added. They are offered on the empty cards, and in the bar when those run out."""
        guest = len(self.party.people) < MOST_PEOPLE and not self.on_phones()
        computer = len(self.party.players) + len(self.party.computers) < MOST_PLAYERS
        return [_ADD_GUEST] * guest + [_ADD_COMPUTER] * computer

    def _prompts(self, additions: list[Prompt]) -> list[Prompt]:
        """What the cards do not show."""
        prompts = [Prompt(Button.SELECT, "Name", "✏️"), *additions, ADD_PHONES]
        if self._choosing and self.ready.intersection(self.party.people):
            prompts.append(Prompt(Button.START, "Go!", "🚦"))
        if len(prompts) < _ROOM_FOR_BADGE:
            prompts.insert(0, Prompt(Button.NORTH, "Little one", LITTLE_ONE))
        back = Prompt(Button.EAST, "Back")
        if self.party.people and (removable := self._removable):
            back = Prompt(Button.EAST, "Remove", removable[0].player.avatar)
        return [*(prompts if self.party.people else [ADD_PHONES]), back]
