"""A phone with no seat chooses who it is."""

from functools import partial

from game.engine.input.actions import Device
from game.party.players import MOST_PEOPLE, Member, Player
from game.phones.view import Choice, Group, PhoneView, Style, buttons, way_back
from game.shell.couch import Couch
from game.shell.lobby.lobby import Lobby
from game.shell.lobby.taking_seats import ShowSecrets, claim_seat
from game.shell.menus.phone_invitation import Invitation


class Joining:
    """A slip of the finger must not take somebody's seat, so a phone is asked again before it takes one."""

    def __init__(self, couch: Couch) -> None:
        self._couch = couch
        self._picked: dict[Device, Member] = {}

    def view(self, device: Device) -> PhoneView:
        if isinstance(top := self._couch.screens[-1], ShowSecrets):
            return top.phone_view(device)
        party = self._couch.party
        lost = map(party.holder, self._couch.lost_devices)
        # Its own seat comes first, even if somebody else has it now.
        offered = party.old_seat_of(device), *party.away, *lost, *party.sharers
        free = list(dict.fromkeys(filter(None, offered)))
        if (member := self._picked.get(device)) and member in free:
            return self._asking(device, member)
        self._picked.pop(device, None)
        return self._choosing(device, free)

    def _asking(self, device: Device, member: Member) -> PhoneView:
        def answer(yes: bool) -> None:
            del self._picked[device]
            if yes:
                claim_seat(self._couch, member, device)

        player = member.player
        answers = buttons(
            Choice("Yes", "👍", partial(answer, True)), Choice("No", "👎", partial(answer, False))
        )
        return PhoneView(f"Are you {player.name}?", player.avatar, groups=[answers], moment=player.name)

    def _choosing(self, device: Device, free: list[Member]) -> PhoneView:
        couch, party = self._couch, self._couch.party
        seated = [
            Choice(member.player.name, member.player.avatar, partial(self._picked.update, {device: member}))
            for member in free
        ]
        new = [
            Choice(player.name, player.avatar, partial(_join, couch, player, device))
            for player in (*party.absent, *map(party.new_player, party.free_avatars()))
            if len(party.people) < MOST_PEOPLE
        ]
        groups = [
            Group(Style.TILES, seated, "Is one of these you?"),
            Group(Style.TILES, new, "Or somebody new" if seated else ""),
        ]
        if isinstance(top := couch.screens[-1], Lobby) and not party.people:
            groups.append(way_back(top.go_back))
        title = "Who are you?" if seated or new else "The couch is full"
        return PhoneView(title, "🛋️", groups=[group for group in groups if group.choices])


def _join(couch: Couch, player: Player, device: Device) -> None:
    if member := couch.party.join(device, player):
        # These show who has come, and a toast would cover that.
        if isinstance(couch.screens[-1], Invitation | Lobby):
            couch.app.audio.play("join")
            couch.party_changed()
        else:
            couch.greet(member, f"{player.name} is in!")
