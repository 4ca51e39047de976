"""A game's players as they are saved, and back. No pad is saved: after a restart all are new."""

from collections.abc import Sequence

from game.engine.input.actions import Device, is_phone
from game.party.players import Member, Player
from game.party.saved_games import Position, SavedGame, SavedPlayer


def saved_game(position: Position, seats: Sequence[Member], mc: Member | None) -> SavedGame:
    pads: dict[Device, Member] = {}  # each with its holder: a guest, if the host has no seat in this game
    for member in sorted([*seats, mc] if mc else seats, key=lambda member: member.guest):
        if device := member.device or member.lost_device:
            pads.setdefault(device, member)

    def saved(member: Member) -> SavedPlayer:
        player, device = member.player, member.device or member.lost_device
        pad = list(pads).index(device) if device else None
        guest = device is not None and pads[device] is not member
        phone = device if device and is_phone(device) else ""
        return SavedPlayer(
            player.name, player.avatar, pad, guest, player.little_one, player.level, player.quirky, phone
        )

    return SavedGame(position, tuple(map(saved, seats)), saved(mc) if mc else None)


def member_of(saved: SavedPlayer) -> Member:
    """A person gets a device that is not plugged in, so that they are asked to claim their seat."""
    computer = saved.pad is None
    player = Player(saved.name, saved.avatar, computer, saved.little_one, saved.level, saved.quirky)
    device = saved.phone if is_phone(saved.phone) else f"saved:{saved.pad}"
    return Member(player, None if computer else device, saved.guest)
