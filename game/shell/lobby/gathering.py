"""How far each person has got: finding their face, dressing up, or ready."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.input.actions import Device
from game.engine.tween import Tween
from game.engine.wording import recorded, word
from game.party.players import GUEST, LITTLE_ONE, MC, MOST_PEOPLE, Member, Player
from game.shell.couch import Couch
from game.shell.lobby.gallery import Gallery, Stranger, Tile
from game.shell.lobby.naming import Naming
from game.shell.voice_lines import Call

CALM = 0.5  # seconds: a press that comes sooner after another is mashing, and chooses nobody
STRANGERS = {Stranger.NEW: (recorded("New player"), "✨"), Stranger.GUEST: (recorded("Guest"), GUEST)}
_GREETED_TOGETHER = 1.0  # seconds within which two names are said in one breath


@dataclass(eq=False)
class Chooser:
    """Somebody has pressed a button, and has not said who they are."""

    device: Device
    sharer: bool
    at: Tile | None = None  # nothing is lit at first, so pressing first wins no face
    calm_for: float = 0.0


Card = Member | Chooser


class Gathering:
    """A member who is not `ready` is dressing up, and what they try on is kept only once they are."""

    def __init__(self, couch: Couch, somebody_left: Callable[[], object]) -> None:
        self.couch = couch
        self.party = couch.party
        self.ready: set[Member] = set()
        self.gallery = Gallery(self.party.family)
        self.lines: tuple[str, ...] = ()  # the latest thing to be spoken
        self.hops: dict[Card, Tween] = {}
        self.shakes: dict[Card, Tween] = {}
        self.held = False  # everybody is ready, but nobody has asked to go on
        self._somebody_left = somebody_left
        self._audio = couch.app.audio
        self._cards: list[Card] = []
        self._seconds = 0.0
        self._greeted: dict[str, float] = {}  # when each name was

    # Who is where.

    @property
    def cards(self) -> list[Card]:
        """They stand in the order of arriving."""
        people = self.party.people
        known = [card for card in self._cards if isinstance(card, Chooser) or card in people]
        return [*known, *self.unseen]

    @property
    def unseen(self) -> list[Member]:
        """These joined the party elsewhere: by phone, or on a later screen."""
        return [person for person in self.party.people if person not in self._cards]

    @property
    def waited_for(self) -> list[Card]:
        return [card for card in self.cards if card not in self.ready]

    @property
    def everybody_is_ready(self) -> bool:
        return bool(self.party.people) and not self.waited_for

    @property
    def missed(self) -> list[Player]:
        """These played last time, and nobody has come in their place."""
        party = self.party
        last_time = party.family.played_last
        fewer = len(party.people) < len(last_time)
        return [player for player in party.absent if fewer and player.id in last_time]

    @property
    def expects_more(self) -> bool:
        """Everybody is ready, but a pad is lying idle or somebody is missed."""
        if self.held or not self.everybody_is_ready or len(self.cards) >= MOST_PEOPLE:
            return False
        return bool(set(self.couch.app.controls.pads) - set(self.party.devices) or self.missed)

    @property
    def shows_faces(self) -> bool:
        return any(isinstance(card, Chooser) for card in self._cards)

    @property
    def taken(self) -> dict[str, Member]:
        return {member.player.id: member for member in self.party.members}

    def steered_by(self, device: Device | None) -> Card | None:
        """A shared pad sees to whoever is not ready, newest first."""
        own = [card for card in self.cards if card.device == device]
        return ([card for card in own if card not in self.ready] or own)[-1] if own else None

    def update(self, dt: float) -> None:
        self._seconds += dt
        connected = self.couch.app.controls.connected
        self._cards = self.cards
        if len(self.gallery) != len(self.party.family):
            self.rehang()
        for chooser in [card for card in reversed(self._cards) if isinstance(card, Chooser)]:
            chooser.calm_for += dt
            out_of_date = bool(self.party.holder(chooser.device)) != chooser.sharer
            if out_of_date or not connected(chooser.device) or len(self._cards) > MOST_PEOPLE:
                self._cards.remove(chooser)
            elif chooser.at in self.taken:
                chooser.at = None
                self._refuse(chooser)
        self.ready.intersection_update(self._cards)
        for motions in (self.hops, self.shakes):
            for card, motion in list(motions.items()):
                motion.update(dt)
                if not motion.running:
                    del motions[card]

    def rehang(self) -> None:
        """The family may have changed while another screen was on top."""
        self.gallery = Gallery(self.party.family)
        for card in self._cards:
            if isinstance(card, Chooser):
                card.at = None

    # Finding a face.

    def arrive(self, device: Device) -> None:
        """With no face left to choose from, they are a new player at once."""
        if len(self.cards) >= MOST_PEOPLE:
            self._tell_why_not("The couch is full", "🛋️")
            return
        chooser = Chooser(device, sharer=bool(self.party.holder(device)))
        self._cards = [*self.cards, chooser]
        self.couch.app.controls.rumble(device, 0.5, 0.15)
        if self.party.absent:
            self._audio.play("question")
            self.lines = Call.FIND_YOURSELF, self.worded_for(chooser, Call.MOVE_THE_HAND)
            self._hop(chooser)
        else:
            self.take(chooser, Stranger.NEW)

    def move(self, chooser: Chooser, across: int, down: int) -> None:
        self.point(chooser, self.gallery.step(chooser.at, across, down, self.taken))

    def point(self, chooser: Chooser, tile: Tile) -> None:
        if tile == chooser.at:
            return
        chooser.at = tile
        name = STRANGERS[tile][0] if isinstance(tile, Stranger) else self.party.family.player(tile).name
        self.lines = (word(name),)
        self._hop(chooser)

    def press(self, chooser: Chooser, tile: Tile | None) -> None:
        if tile is None and not self._audio.voice.speaking:
            self._audio.voice.mention(self.worded_for(chooser, Call.MOVE_THE_HAND))
        if tile is None or tile in self.taken or chooser.calm_for < CALM:
            self._refuse(chooser)
        else:
            self.take(chooser, tile)

    def take(self, chooser: Chooser, tile: Tile) -> None:
        """A remembered player is ready at once, and anybody else goes on to dress up."""
        party = self.party
        player = party.family.player(tile) if isinstance(tile, str) else self._stranger(tile)
        member = (party.add_sharer if chooser.sharer else party.join)(chooser.device, player)
        if member is None:
            self._cards.remove(chooser)
            self._tell_why_not("A seventh person is the MC, who needs a pad", MC)
            return
        self._cards[self._cards.index(chooser)] = member
        party.members = [card for card in self.cards if isinstance(card, Member)] + party.computers
        self._audio.play("join")
        if member.newcomer:
            self.lines = word(player.name), self.worded_for(member, Call.OFFER_BADGE)
            self._hop(member)
        else:
            self.get_ready(member)
            self._greet(player)

    def _stranger(self, tile: Stranger) -> Player:
        player = self.party.new_player(guest=tile is Stranger.GUEST)
        if player.guest and tile is Stranger.NEW:
            self.couch.toasts.show("The family is full, so you are a guest", GUEST)
        return player

    def _greet(self, player: Player) -> None:
        """Two who choose at once must each hear their name."""
        since = self._seconds - _GREETED_TOGETHER
        self._greeted = {name: at for name, at in self._greeted.items() if at > since}
        self._greeted[player.name] = self._seconds
        self._audio.voice.say(*map(word, self._greeted), Call.WELCOME_BACK)
        self.lines = ()

    # Dressing up.

    def dress_up(self, *members: Member) -> None:
        self.ready.difference_update(members)
        for member in members:
            self._hop(member)

    def change_avatar(self, member: Member, by: int) -> None:
        self.party.change_avatar(member, by)
        self.lines = (word(member.player.name),)
        self._hop(member)

    def change_hat(self, member: Member, by: int) -> None:
        self.party.change_hat(member, by)
        self._hop(member)

    def toggle_little_one(self, member: Member) -> None:
        self.party.toggle_little_one(member)
        self.lines = ()
        self._hop(member)
        if member.player.little_one:
            self.couch.toasts.show("Extra help, and easier questions", LITTLE_ONE)
            self._audio.voice.say(Call.LITTLE_ONE)

    def toggle_guest(self, member: Member) -> None:
        self.party.toggle_guest(member)
        guest = member.player.guest
        label, picture = STRANGERS[Stranger.GUEST if guest else Stranger.NEW]
        self.lines = (word(label),)
        self.couch.toasts.show("A guest is just for today" if guest else "You will be remembered", picture)
        self._hop(member)

    def write_name(self, member: Member) -> None:
        self.couch.app.stack.push(Naming(self.couch, member))

    def get_ready(self, member: Member) -> None:
        self.party.keep_look(member)
        self.ready.add(member)
        self.held = False
        self._hop(member)

    # Going back, and going on.

    def step_back(self, card: Card) -> None:
        """Undoes the latest thing that was done on that card's pad."""
        self.lines = ()
        if isinstance(card, Chooser):
            self._cards.remove(card)
            self._somebody_left()
            return
        remembered = card.player.id in self.party.family
        if remembered and card not in self.ready:
            self.party.restore_look(card)
            self.ready.add(card)
        elif sharers := self.party.sharers_of(card):
            self.leave(sharers[-1])
        elif card in self.ready and not remembered:
            self.ready.discard(card)
        elif card.device and (remembered or self.party.absent):
            self._cards = [Chooser(card.device, card.sharer) if each is card else each for each in self.cards]
            self.party.leave(card)
            self.lines = (Call.FIND_YOURSELF,)
        else:
            self.leave(card)

    def leave(self, member: Member) -> None:
        self.party.leave(member)
        self._somebody_left()

    def close(self) -> None:
        """Whoever has no face yet is left out, and whoever is dressing up goes without their drafts."""
        for member in self.party.people:
            if member not in self.ready:
                self.party.restore_look(member)
        self._cards = [*self.party.people]
        self.ready.update(self.party.people)
        self.lines, self.held = (), True

    def worded_for(self, card: Card, line: str) -> str:
        return self.couch.audience([card.device or ""]).words(line)

    def _tell_why_not(self, words: str, picture: str) -> None:
        self._audio.play("refuse")
        self.couch.toasts.show(words, picture)

    def _refuse(self, chooser: Chooser) -> None:
        chooser.calm_for = 0.0
        self._audio.play("refuse")
        self.shakes[chooser] = Tween(self.couch.app.settings, 0.35)
        self.shakes[chooser].start()

    def _hop(self, card: Card) -> None:
        self.hops[card] = Tween(self.couch.app.settings, 0.3)
        self.hops[card].start()
