"""A phone with no seat chooses who it is."""

from functools import partial

from game.engine.input.actions import Device
from game.party.players import MOST_PEOPLE, Member, Player
from game.phones.view import Choice, Group, PhoneView, Style, buttons
from game.shell.couch import Couch
from game.shell.lobby.claims import take_seat, welcome_back
from game.shell.lobby.lobby import Lobby
from game.shell.menus.phone_invitation import Invitation


def joining_view(couch: Couch, device: Device) -> PhoneView:
    party = couch.party
    absent = [*party.away, *filter(None, map(party.holder, couch.lost_devices))]
    seated = [
        Choice(member.player.name, member.player.avatar, partial(_claim, couch, member, device))
        for member in (*absent, *party.guests)
    ]
    new = [
        Choice(player.name, player.avatar, partial(_join, couch, player, device))
        for player in party.free_players()
        if len(party.people) < MOST_PEOPLE
    ]
    groups = [
        Group(Style.TILES, seated, "Is one of these you?"),
        Group(Style.TILES, new, "Or somebody new" if seated else ""),
    ]
    if (top := couch.screens[-1]).gathers and not party.people:
        groups.append(buttons(Choice("Back", "↩️", top.go_back)))
    title = "Who are you?" if seated or new else "The couch is full"
    return PhoneView(title, "🛋️", groups=[group for group in groups if group.choices])


def _claim(couch: Couch, member: Member, device: Device) -> None:
    take_seat(couch.party, member, device)
    welcome_back(couch, member)


def _join(couch: Couch, player: Player, device: Device) -> None:
    if member := couch.party.join(device):
        member.player = player
        # These show who has come, and a toast would cover that.
        if isinstance(couch.screens[-1], Invitation | Lobby):
            couch.app.audio.play("join")
            couch.party_changed()
        else:
            couch.greet(member, "is in!")
