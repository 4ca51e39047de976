"""How long a player's name can be, and the box in which a phone writes it."""

from game.party.party import Party
from game.party.players import LONGEST_NAME, Member
from game.phones.view import Box
from game.ui.text import SMALLEST, fit

_DESK = (170, SMALLEST)  # the least room that a name is given


def fits(name: str) -> bool:
    """Returns whether it can be shown whole, if need be with narrower letters."""
    return not fit(name, _DESK, SMALLEST).cut


def name_box(party: Party, member: Member, drafts: bool) -> Box:
    """With `drafts`, the TV shows the name as it is typed and Ready keeps it. Otherwise it must be sent."""

    def write(text: str, done: bool) -> None:
        if done:
            party.rename(member, text)
        elif drafts:
            party.draft_name(member, text)

    name = member.written_name if member.draft_name is None else member.draft_name
    return Box(f"name/{hash(member)}", "Your name", name, LONGEST_NAME, write, sends=not drafts, fits=fits)
