"""A game's players as they are saved, and back. No pad is saved: after a restart all are new."""

import time
from collections.abc import Sequence

from game.engine.input.actions import Device, is_phone
from game.party.family import Family
from game.party.party import Party
from game.party.players import MOST_PEOPLE, Member, Player
from game.party.saved_games import Position, SavedGame, SavedPlayer


def saved_game(position: Position, seats: Sequence[Member], mc: Member | None) -> SavedGame:
    pads: dict[Device, Member] = {}  # each with its holder: a sharer, if the host has no seat in this game
    for member in sorted([*seats, mc] if mc else seats, key=lambda member: member.sharer):
        if device := member.device or member.lost_device:
            pads.setdefault(device, member)

    def saved(member: Member) -> SavedPlayer:
        player, device = member.player, member.device or member.lost_device
        pad = list(pads).index(device) if device else None
        sharer = device is not None and pads[device] is not member
        phone = device if device and is_phone(device) else ""
        return SavedPlayer(
            player.id,
            player.name,
            player.avatar,
            pad,
            sharer,
            player.little_one,
            player.level,
            player.quirky,
            phone,
        )

    return SavedGame(
        position, tuple(map(saved, seats)), saved(mc) if mc else None, played_at=int(time.time())
    )


def member_of(saved: SavedPlayer, family: Family) -> Member:
    """A person gets a device that is not plugged in, so that they are asked to claim their seat."""
    computer = saved.pad is None
    player = Player(
        saved.name, saved.avatar, computer, saved.little_one, saved.level, saved.quirky, id=saved.id
    )
    if saved.id in family:
        player = family.player(saved.id)
    device = saved.phone if is_phone(saved.phone) else f"saved:{saved.pad}"
    return Member(player, None if computer else device, saved.sharer)


def seat_saved_players(party: Party, saved: Sequence[Member], joined: Sequence[Member]) -> None:
    """Makes `saved` the party. Whoever had `joined` as one of them keeps their pad.

    The others who had joined stay too, unless their devices may be needed for a seat that is still empty.
    """
    own_devices = {each.player.id: each.device for each in joined if not each.sharer}
    party.members = list(saved)
    for member in sorted(saved, key=lambda each: each.sharer):
        device = own_devices.get(member.player.id)
        if not (device and member.device) or device in party.devices:
            continue
        # Anybody can pick a face, so this must show no secret. A seat's own phone is known already.
        if is_phone(member.device) or is_phone(device):
            continue
        if member.sharer:
            party.give_pad(member, device)
        else:
            party.hand_over(member.device, device)
    if set(party.devices) <= set(own_devices.values()):
        shown = {member.player.avatar for member in saved}
        for member in sorted(joined, key=lambda each: each.sharer):
            fits = member.sharer == (member.device in party.devices) and len(party.members) < MOST_PEOPLE
            if fits and member.player.avatar not in shown:
                party.members.append(member)
