"""How long a player's name can be, and the box in which a phone writes it."""

from game.party.party import Party
from game.party.players import LONGEST_NAME, Member
from game.phones.view import Box
from game.rules.writing import tidy
from game.ui.text import SMALLEST, width_of, writable

_WIDEST = 170  # at the smallest size: what a desk has room for


def fits(name: str) -> bool:
    return width_of(name, SMALLEST) <= _WIDEST


def name_box(party: Party, member: Member) -> Box:
    def rename(text: str, done: bool) -> None:
        party.rename(member, tidy(writable(text, LONGEST_NAME, fits)), draft=not done)

    avatar = member.player.avatar
    return Box(
        f"name/{avatar}", "Your name", party.profiles.of(avatar).name, LONGEST_NAME, rename, sends=False
    )
