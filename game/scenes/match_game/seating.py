"""From members to the flow's seats."""

from collections.abc import Sequence

from game.engine.keyboard import KEYS
from game.flow.match_game import Seat
from game.scenes.party import Member


def seats_of(members: Sequence[Member]) -> tuple[Seat, ...]:
    return tuple(
        Seat(
            each.player.computer, each.player.quirky, each.guest, each.device in KEYS, each.player.little_one
        )
        for each in members
    )
