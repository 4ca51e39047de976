"""A phone with no seat chooses who it is."""

from collections.abc import Callable, Iterable
from functools import partial

from game.engine.input.actions import Device
from game.engine.wording import word
from game.party.avatars import name_for
from game.party.players import GUEST, MOST_PEOPLE, Player
from game.phones.view import Choice, Group, PhoneView, Style, buttons, way_back
from game.shell.couch import Couch, Role
from game.shell.lobby.lobby import Lobby
from game.shell.lobby.taking_seats import ShowSecrets, claim_seat
from game.shell.menus.phone_invitation import Invitation
from game.shell.voice_lines import Call


class Joining:
    """A slip of the finger must not take somebody's seat or face, so a phone is asked again first."""

    def __init__(self, couch: Couch) -> None:
        self._couch = couch
        self._picked: dict[Device, str] = {}  # the id of the player whom each has tapped

    def view(self, device: Device) -> PhoneView:
        if isinstance(top := self._couch.screens[-1], ShowSecrets):
            return top.phone_view(device)
        party = self._couch.party
        lost = map(party.holder, self._couch.lost_devices)
        # Its own seat comes first, even if somebody else has it now.
        offered = party.old_seat_of(device), *party.away, *lost, *party.sharers
        free = list(dict.fromkeys(filter(None, offered)))
        claims = {member.player: partial(claim_seat, self._couch, member, device) for member in free}
        faces = {player: partial(_join, self._couch, device, player) for player in self._faces}
        for player, take in (claims | faces).items():
            if player.id == self._picked.get(device):
                return self._asking(device, player, take)
        self._picked.pop(device, None)
        return self._choosing(device, claims, faces)

    @property
    def _has_room(self) -> bool:
        return len(self._couch.party.people) < MOST_PEOPLE

    @property
    def _faces(self) -> list[Player]:
        """Those who played last come first."""
        party = self._couch.party
        return sorted(party.absent, key=lambda each: -party.family.of(each.id).seen) if self._has_room else []

    def _asking(self, device: Device, player: Player, take: Callable[[], object]) -> PhoneView:
        def answer(yes: bool) -> None:
            del self._picked[device]
            if yes:
                take()

        answers = buttons(
            Choice("Yes", "👍", partial(answer, True)), Choice("No", "👎", partial(answer, False))
        )
        return PhoneView(f"Are you {player.name}?", player.avatar, groups=[answers], moment=player.id)

    def _choosing(self, device: Device, seated: Iterable[Player], faces: Iterable[Player]) -> PhoneView:
        couch, party = self._couch, self._couch.party
        known = [
            Choice(player.name, player.avatar, partial(self._picked.update, {device: player.id}))
            for player in (*seated, *faces)
        ]

        def newcomer(avatar: str = "", guest: bool = False) -> None:
            _join(couch, device, party.new_player(avatar, guest))

        names = {player.name for player in party.family.players}
        avatars = party.free_avatars() if self._has_room else []
        new = [Choice(name_for(avatar, names), avatar, partial(newcomer, avatar)) for avatar in avatars]
        guest = [Choice("Guest", GUEST, partial(newcomer, guest=True))] if self._has_room else []
        groups = [
            Group(Style.TILES, known, "Is one of these you?"),
            Group(Style.TILES, new, "Or be a new player" if known else ""),
            Group(Style.ROWS, guest),
        ]
        if isinstance(top := couch.screens[-1], Lobby) and not top.gathering.cards:
            groups.append(way_back(top.go_back))
        title = "Who are you?" if known or new else "The couch is full"
        return PhoneView(title, "🛋️", groups=[group for group in groups if group.choices])


def _join(couch: Couch, device: Device, player: Player) -> None:
    if (member := couch.party.join(device, player)) is None:
        return
    # These show who has come, and a toast would cover that.
    if isinstance(couch.screens[-1], Invitation | Lobby):
        couch.app.audio.play("join")
        couch.party_changed()
    else:
        couch.greet(member, f"{player.name} is in!")
    if not (member.newcomer or couch.has_open(Role.GAME)):
        couch.app.audio.voice.say(word(player.name), Call.WELCOME_BACK)
