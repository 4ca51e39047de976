"""How long a player's name can be, and the box in which a phone writes it."""

from game.party.party import Party
from game.party.players import LONGEST_NAME, Member
from game.phones.view import Box
from game.ui.text import SMALLEST, fit

_DESK = (170, SMALLEST)  # the least room that a name is given


def fits(name: str) -> bool:
    """Returns whether it can be shown whole, if need be with narrower letters."""
    return not fit(name, _DESK, SMALLEST).cut


def name_box(party: Party, member: Member) -> Box:
    def rename(text: str, done: bool) -> None:
        party.rename(member, text)

    name = member.player.name if member.named else ""
    return Box(f"name/{member.player.id}", "Your name", name, LONGEST_NAME, rename, sends=False, fits=fits)
