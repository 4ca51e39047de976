"""A game's players as they are saved, and back. No device is saved: after a restart all are new."""

from collections.abc import Sequence

from game.engine.actions import Device
from game.scenes.party import Member, Player
from game.storage.games import Position, SavedGame, Sitter


def saved_game(position: Position, seats: Sequence[Member], mc: Member | None) -> SavedGame:
    pads: dict[Device, Member] = {}  # each with its holder: a guest, if the host has no seat in this game
    for member in sorted([*seats, mc] if mc else seats, key=lambda member: member.guest):
        if device := member.device or member.lost_device:
            pads.setdefault(device, member)

    def sitter(member: Member) -> Sitter:
        player, device = member.player, member.device or member.lost_device
        pad = list(pads).index(device) if device else None
        guest = device is not None and pads[device] is not member
        return Sitter(player.name, player.avatar, pad, guest, player.little_one, player.level, player.quirky)

    return SavedGame(position, tuple(map(sitter, seats)), sitter(mc) if mc else None)


def member_of(sitter: Sitter) -> Member:
    """A person gets a device that is not plugged in, so that they are asked to claim their seat."""
    computer = sitter.pad is None
    player = Player(sitter.name, sitter.avatar, computer, sitter.little_one, sitter.level, sitter.quirky)
    return Member(player, None if computer else f"saved:{sitter.pad}", sitter.guest)
