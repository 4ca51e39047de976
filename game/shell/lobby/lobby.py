"""Press a button to join, choose an avatar, add computer players and players without a pad."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.engine.input.actions import MOUSE, Button, Device, Via, is_phone
from game.engine.input.keyboard import KEYS
from game.engine.tween import Tween
from game.engine.wording import word
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import SIDEWAYS, UP_AND_DOWN, Act, Offer, OnPhone, Stepper
from game.party.players import LITTLE_ONE, MC, MOST_PEOPLE, MOST_PLAYERS, PHONE_PICTURE, SHARING, Member
from game.phones.view import PhoneView, Style
from game.shell.audience import Audience
from game.shell.couch import Couch, Role
from game.shell.idle import IdleLine
from game.shell.lobby import cards
from game.shell.lobby.claim_seat import ClaimSeat
from game.shell.lobby.naming import Naming
from game.shell.menus.choose import Choose
from game.shell.menus.phone_invitation import invite_phones
from game.shell.name_box import name_box
from game.shell.screen import Screen
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import GOLD, SAFE, SEATS, Colour
from game.ui.prompts import Prompt, layouts_of

_LAST_CALL = 0.9  # seconds between the last "ready" and moving on, in which another child can still join
_ROOM_FOR_BADGE = 4  # with this many prompts in the bar, the badge is offered on the cards alone
_ALSO_JOIN = (Button.NORTH, Button.WEST, Button.RB, Button.START, Button.SELECT)
_ROW = OnPhone(Style.ROWS)


class Lobby(Screen):
    role = Role.LOBBY

    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self.party.members.clear()
        self.ready: set[Member] = set()
        self.when_ready: Callable[[], object] | None = None  # called once, in place of choosing a game
        self._added: dict[Member, Member] = {}  # who added each sharer and computer player, oldest first
        self._hops: dict[Member, Tween] = {}
        self._all_ready_for = 0.0
        self._latest: Member | None = None  # whose name is spoken
        self._just_joined = False

    def resume(self) -> None:
        for member in self.party.away:
            self.party.leave(member)

    def update(self, dt: float) -> None:
        super().update(dt)
        for hop in self._hops.values():
            hop.update(dt)
        for device in self.party.devices:
            if not self.controls.connected(device) and (host := self.party.holder(device)):
                self.party.lose_pad(host)
                self.audio.play("leave")
        everybody_is_ready = self.party.people and not self._choosing
        self._all_ready_for = self._all_ready_for + dt if everybody_is_ready else 0.0
        if self._all_ready_for > _LAST_CALL:
            self._go_on()

    # Who is where.

    @property
    def _choosing(self) -> list[Member]:
        return [person for person in self.party.people if person not in self.ready]

    def _steered_by(self, host: Member) -> Member:
        """A shared pad sees to its sharers, newest first, and then to its holder."""
        waiting = [sharer for sharer in self.party.sharers_of(host) if sharer not in self.ready]
        return waiting[-1] if waiting else host

    @property
    def _could_share(self) -> list[Member]:
        """Nobody can be a sharer on a phone."""
        return [person for person in self.party.people if not is_phone(person.device)]

    @property
    def _removable(self) -> list[Member]:
        """These are the sharers and the computer players, newest first."""
        here = [*self.party.sharers, *self.party.computers]
        return [member for member in reversed(self._added) if member in here]

    def _last_added_by(self, host: Member) -> Member | None:
        """What no pad here added, any pad may remove."""
        others = {person.device for person in self._could_share} - {host.device}
        for member in self._removable:
            by = member if member.sharer else self._added[member]
            if by not in self.party.people or by.device not in others:
                return member
        return None

    def _is_asleep(self, person: Member) -> bool:
        """Such a phone cannot leave by itself."""
        return is_phone(person.device) and person.device not in self.couch.phones.links

    def _place_of(self, member: Member) -> int:
        mc = self.party.mc
        players = [each for each in self.party.members if each is not mc]
        return MOST_PLAYERS if member is mc else players.index(member)

    @property
    def _free_places(self) -> list[int]:
        """The first is where somebody can join."""
        taken = set(map(self._place_of, self.party.members))
        return [place for place in range(MOST_PEOPLE) if place not in taken]

    def colour_of(self, member: Member) -> Colour:
        return SEATS[self._place_of(member)]

    # What is said, and to whom.

    @property
    def spoken_to(self) -> Sequence[Device]:
        """Back does something different on each pad, so the prompts are those of the last one pressed."""
        pads = [person.device for person in self._could_share if person.device]
        if self.pointer.in_use:
            return []
        return [pad for pad in pads if pad == self.controls.last_used][:1] or pads[:1]

    @property
    def audience(self) -> Audience:
        """Everybody's buttons are pictured, whoever pressed last."""
        return self.couch.audience()

    def _worded_for(self, member: Member, line: str) -> str:
        return self.couch.audience([member.device or ""]).words(line)

    @property
    def focus_lines(self) -> tuple[str, ...]:
        if self._latest is None or self._latest not in self.party.members:
            return ()
        player = self._latest.player
        if self._just_joined and not (player.little_one or player.computer):
            return word(player.name), self._worded_for(self._latest, Call.OFFER_BADGE)
        return (word(player.name),)

    @property
    def idle_line(self) -> IdleLine | None:
        if not (choosing := self._choosing):
            return None
        waited_for = self._steered_by(self.party.host_of(choosing[0]) or choosing[0])
        lines = (word(waited_for.player.name), self._worded_for(waited_for, Call.PRESS_READY))
        return IdleLine(lines, Prompt(Button.SOUTH, "Ready", "👍"), (waited_for.device or "",))

    def phone_view(self, device: Device) -> PhoneView:
        member = self.party.holder(device)
        assert member, "a phone with no seat is asked who it is"
        if member in self.ready:
            names = " and ".join(each.player.name for each in self._choosing)
            heading = Heading("Ready!", "✅", f"Waiting for {names}." if names else "", says=())
            return self.phone_page(heading, self.offers(device), device)
        entries = [name_box(self.party, member), *self.offers(device)]
        view = self.phone_page(Heading("What's your name?", "✏️", says=()), entries, device)
        return replace(view, waited_for=True)

    # What can be done.

    def offers(self, device: Device) -> list[Entry]:
        host = self.party.holder(device)
        if device == self.pointer_device:
            return [*self._pointer_offers(host)]
        if host:
            member = self._steered_by(host)
            return [*self._seated_offers(member, self._step_back(member), may_go=member in self.ready)]
        nobody_is_here = all(map(self._is_asleep, self.party.people))
        return [self._joining(device), self._phones, _back(self.stack.pop if nobody_is_here else None)]

    def scroll(self, by: int) -> None:
        """The wheel must not turn a child into somebody else."""

    def _pointer_offers(self, host: Member | None) -> list[Offer]:
        """A parent can set up any card with no seat of their own. The prompts are about whoever came last."""
        offers = [
            replace(offer, via=offer.via & Via.POINTER, prompt=False)
            for person in self.party.people
            for offer in self._card_offers(person)
        ]
        if not host:
            offers.append(self._joining(self.pointer_device))
        if not self.party.people:
            return [*offers, self._phones, _back(self.stack.pop)]
        member = self._steered_by(host) if host else (self._could_share or self.party.people)[-1]
        if self._removable:
            back = self._removing(self._removable[0])
        else:
            back = self._step_back(member) if host else _back(self.stack.pop)
        return [*offers, *self._seated_offers(member, back, may_go=True)]

    def _seated_offers(self, member: Member, back: Offer, may_go: bool) -> list[Offer]:
        """Under another screen, a phone goes on with its own card and does nothing for everybody."""
        shared = [*self._for_everybody(member, may_go), back] if self.on_top else []
        prompts = 1 + sum(offer.prompt for offer in shared[:-1] if offer.button)  # the 1 is for the name
        own = self._card_offers(member, prompts_badge=prompts < _ROOM_FOR_BADGE)
        leave = Offer("Leave", "↩️", partial(self._leave, member), via=Via.PHONE, sound="leave", on_phone=_ROW)
        return [*own, *shared] if member in self.ready else [*own, *shared, leave]

    def _joining(self, device: Device) -> Offer:
        free = self._free_places
        return Offer(
            "Join",
            act=partial(self.join, device),
            button=Button.SOUTH,
            also=_ALSO_JOIN,
            place=cards.place(free[0]) if free else None,
            prompt=False,
            sound="",
        )

    def _card_offers(self, member: Member, prompts_badge: bool = False) -> list[Offer]:
        """Once its player is ready, a phone has only the way to take that back."""
        player, parts = member.player, cards.Parts(cards.place(self._place_of(member)))
        via = Via.TV if member in self.ready else Via.ANY
        ready = Offer(
            "Ready",
            "👍",
            partial(self._get_ready, member),
            button=Button.SOUTH,
            also=(Button.START,),
            place=parts.foot,
            prompt=False,
            via=via,
        )
        wait = partial(self.ready.discard, member)
        not_ready = Offer("Wait for me", "✋", wait, place=parts.foot, via=~Via.BUTTONS, sound="back")
        avatar = Stepper(
            "Be somebody else",
            player.avatar,
            step=partial(self._change_avatar, member),
            value=player.name,
            pair=SIDEWAYS,
            place=parts.next_face,
            back_place=parts.last_face,
            prompt=False,
            via=via,
        )
        badge = Offer(
            "Little one",
            LITTLE_ONE,
            partial(self._toggle_little_one, member),
            button=Button.NORTH,
            place=parts.badge,
            prompt=prompts_badge,
            via=via,
            sound="hint",
            on_phone=OnPhone(Style.ROWS, chosen=player.little_one),
        )
        name = Offer(
            "Name", "✏️", partial(self._name, member), button=Button.SELECT, place=parts.name, via=Via.TV
        )
        offers = [ready, *([not_ready] if member in self.ready else []), avatar, badge, name]
        up_and_down = replace(avatar, pair=UP_AND_DOWN, via=Via.BUTTONS)
        if not (hats := self.party.family.of(player.id).hats):
            return [*offers, up_and_down]
        hat = Offer(
            "Hat",
            player.hat or hats[-1],
            partial(self._change_hat, member, 1),
            place=parts.hat,
            via=via & ~Via.BUTTONS,
            sound="pop",
            on_phone=OnPhone(Style.ROWS, chosen=bool(player.hat)),
        )
        return [*offers, hat, replace(up_and_down, step=partial(self._change_hat, member), sound="pop")]

    def _for_everybody(self, member: Member, may_go: bool) -> list[Offer]:
        """Whoever is ready can go on, so that a fidget cannot hold everybody up."""
        offers = self._additions(member)
        if computers := self.party.computers:
            remove = partial(self._leave, computers[-1])
            offers.append(Offer("Remove computer", "👋", remove, via=Via.PHONE, sound="leave", on_phone=_ROW))
        go = Offer(
            "Go!",
            "🚦",
            self._go_on if may_go else None,
            button=Button.START,
            prompt=0 < len(self._choosing) < len(self.party.people),
            via=Via.ANY if may_go else Via.TV,
            on_phone=_ROW,
        )
        return [*offers, self._phones, go]

    def _additions(self, by: Member) -> list[Offer]:
        """They are shown on the empty cards, and in the bar when those run out. A pad can always ask."""
        party, places = (
            self.party,
            [cards.place(each) for each in self._free_places[1:] if each < MOST_PLAYERS],
        )

        def shown(offer: Offer, has_room: bool) -> Offer:
            if not has_room:
                return replace(offer, prompt=False, via=Via.BUTTONS)
            return replace(offer, place=places.pop(0), prompt=False) if places else offer

        sharer = Offer(
            "Share a pad", SHARING, partial(self._add_sharer, by), button=Button.RB, via=Via.TV, sound=""
        )
        computer = Offer(
            "Add computer", "🤖", partial(self._add_computer, by), button=Button.WEST, sound="", on_phone=_ROW
        )
        return [
            shown(sharer, len(party.people) < MOST_PEOPLE and bool(self._could_share)),
            shown(computer, len(party.players) + len(party.computers) < MOST_PLAYERS),
        ]

    @property
    def _phones(self) -> Offer:
        return Offer("Add phones", PHONE_PICTURE, self.add_phones, button=Button.LB, on_phone=_ROW)

    def _step_back(self, member: Member) -> Offer:
        """Back undoes what that pad did, the latest first: getting ready, adding somebody, and joining."""
        if member in self.ready:
            return _back(partial(self.ready.discard, member))
        if added := member if member.sharer else self._last_added_by(member):
            return self._removing(added)
        return replace(_back(partial(self._leave, member)), sound="leave")

    def _removing(self, member: Member) -> Offer:
        leave = partial(self._leave, member)
        return Offer("Remove", member.player.avatar, leave, button=Button.EAST, via=Via.TV, sound="leave")

    # What the offers do.

    def join(self, device: Device) -> None:
        if self.party.sharers and device != MOUSE:  # a pointer could not say which of them it is
            self._all_ready_for = 0.0
            self.stack.push(ClaimSeat(self.couch, device, self.party.sharers, self.ready.discard))
            return
        if not self.party.people:
            self.audio.voice.say(Call.WHO)
        self._welcome(self.party.join(device, next(iter(self.party.absent), None)))
        self.controls.rumble(device, 0.5, 0.15)

    def add_phones(self) -> None:
        invite_phones(self.couch, self.ready)

    def _get_ready(self, member: Member) -> None:
        self.ready.add(member)
        self.party.keep_look(member)
        self._make_hop(member)

    def _change_avatar(self, member: Member, by: int) -> None:
        self.ready.discard(member)
        self.party.change_avatar(member, by)
        self._latest, self._just_joined = member, False
        self._make_hop(member)

    def _change_hat(self, member: Member, by: int) -> None:
        self.party.change_hat(member, by)
        self._make_hop(member)

    def _toggle_little_one(self, member: Member) -> None:
        self.party.toggle_little_one(member)
        self._latest = None
        self._make_hop(member)
        if member.player.little_one:
            self.couch.toasts.show("Extra help, and fewer answers to choose from", LITTLE_ONE)
            self.audio.voice.say(Call.LITTLE_ONE)

    def _name(self, member: Member) -> None:
        self.ready.discard(member)
        self._latest, self._just_joined = member, False
        self.stack.push(Naming(self.couch, member))

    def _add_sharer(self, by: Member) -> None:
        sharer = self.party.add_sharer(by.device or "")
        if sharer is None and len(self.party.people) < MOST_PEOPLE:
            self.audio.play("refuse")
            self.couch.toasts.show("A seventh person is the MC, who needs a pad", MC)
        else:
            self._welcome(sharer, by)

    def _add_computer(self, by: Member) -> None:
        self._welcome(self.party.add_computer(), by)

    def _welcome(self, member: Member | None, added_by: Member | None = None) -> None:
        """There is no member if the couch was full."""
        self._latest, self._just_joined = member, True
        if member is None:
            self.audio.play("refuse")
            self.couch.toasts.show("The couch is full", "🛋️")
            return
        if added_by:
            self._added[member] = added_by
        self.audio.play("join")
        self._make_hop(member)

    def _make_hop(self, member: Member) -> None:
        self._hops[member] = Tween(self.settings, 0.25)
        self._hops[member].start()

    def _leave(self, member: Member) -> None:
        self.party.leave(member)
        self._hops.pop(member, None)
        if not (self.party.people or self.couch.phones.links):
            self.stack.pop()

    def _go_on(self) -> None:
        self.party.remember(self.party.people)
        self.ready.clear()
        self._latest = None
        self.stack.push(Choose(self.couch))
        go_on, self.when_ready = self.when_ready, None
        go_on() if go_on else self.audio.voice.say(Call.CHOOSE)

    # How it looks.

    def paint(self, paint: Painter) -> None:
        party, free = self.party, self._free_places
        paint.backdrop()
        paint.text("Who's playing?", (SAFE.left, SAFE.top, SAFE.width, 140), 108, GOLD, outline=6)
        for member in party.members:
            self._paint_member(paint, member)
        additions = [each for each in self._additions(party.people[0]) if each.place] if party.people else []
        for rank, card in enumerate(map(cards.place, free)):
            if rank == 0:
                self._paint_invitation(paint, card)
            elif rank <= len(additions):
                cards.paint_addition(paint, card, additions[rank - 1], self.audience.button_layouts)
            else:
                cards.paint_empty(paint, card)
        if party.mc or len(party.people) == MOST_PLAYERS or free[0] < MOST_PLAYERS:
            cards.paint_mc_sign(paint, cards.place(MOST_PLAYERS))

    def _paint_invitation(self, paint: Painter, card: pygame.Rect) -> None:
        keys = [device for device in KEYS if not self.party.holder(device)]
        pads = [pad for pad in self.controls.pads if not self.party.holder(pad)] or [""]
        if self.pointer.in_use and not self.party.holder(MOUSE):
            joining = self.couch.audience([MOUSE])
        else:
            joining = Audience(Via.BUTTONS, layouts_of(pads, self.controls))
        cards.paint_invitation(
            paint, card, joining, layouts_of(keys, self.controls) if keys else (), self.seconds
        )

    def _paint_member(self, paint: Painter, member: Member) -> None:
        index, player = self._place_of(member), member.player
        card, hop = cards.place(index), self._hops[member].hop(26) if member in self._hops else 0
        cards.paint_blank(paint, card, SEATS[index])
        cards.paint_player(paint, card, player, hop, self.seconds + index)
        host = self.party.host_of(member)
        if host is None or member.device is None:
            cards.paint_computer(paint, card, player)
            return
        profile = self.party.family.of(player.id)
        if profile.wins:
            cards.paint_wins(paint, card, profile.wins, aside=member.sharer)
        if member.sharer:
            cards.paint_sharing(paint, card, host.player)
        if member in self.ready:
            cards.paint_foot(paint, card, "✅", "Ready!", GOLD)
        elif is_phone(member.device):
            cards.paint_foot(paint, card, PHONE_PICTURE, "Choosing")
        elif self._steered_by(host) is member:
            layouts = layouts_of([member.device], self.controls)
            cards.paint_choosing(paint, card, layouts, self.seconds)
            if profile.hats:
                cards.paint_hat_offer(paint, card, profile.hats[-1])
            if not player.little_one:
                cards.paint_badge_offer(paint, card, layouts, self.seconds)
        else:
            cards.paint_foot(paint, card, "⏳", "Wait")


def _back(act: Act | None) -> Offer:
    """Start is no way back here, and a phone has rows of its own for it."""
    return Offer("Back", act=act, button=Button.EAST, via=Via.TV, sound="back")
