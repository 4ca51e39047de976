"""From members to the flow's seats."""

from collections.abc import Sequence

from game.engine.input.keyboard import KEYS
from game.match_game.flow import Seat
from game.party.players import Member


def seats_of(members: Sequence[Member]) -> tuple[Seat, ...]:
    return tuple(
        Seat(
            each.player.computer, each.player.quirky, each.guest, each.device in KEYS, each.player.little_one
        )
        for each in members
    )
