"""Who must agree before one player overrules the game."""

from collections.abc import Sequence

from game.engine.input.actions import Device
from game.party.players import Member


def deciders(present: Sequence[Member], mc: Member | None, device: Device) -> list[Member]:
    """Any one of these can agree. There are none when the MC asks, or somebody who plays alone."""
    if mc:
        return [] if mc.device == device else [mc]
    others = [member for member in present if member.device and (member.device != device or member.sharer)]
    # Somebody on the asker's own pad can agree only if there is no other pad.
    return [other for other in others if other.device != device] or others
