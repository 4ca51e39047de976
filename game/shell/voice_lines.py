"""What the host says aloud outside the games. `tools/make_voice.py` records these, and each game's."""

from collections.abc import Iterator
from enum import StrEnum

from game.party.players import COMPUTERS, PEOPLE


class Call(StrEnum):
    WELL_PLAYED = "Well played, everybody!"
    WHO = "Who's playing? Pick your picture!"
    CHOOSE = "Choose a game!"
    LITTLE_ONE = "Little one! You get extra help."
    UNPLUGGED = "Oh! A pad is unplugged."
    FIND_YOURSELF = "Who are you? Find your picture."
    NEXT_TURN = "Next player, it's your turn."


def word(text: str) -> str:
    """A name, an answer or a label by itself. However it is capitalised, it has one clip."""
    return f"{text.strip().rstrip('.!?…').capitalize()}."


def winner(headline: str) -> str:
    return f"The winner is, {headline.removesuffix(' wins!')}!"


def your_turn(name: str) -> str:
    return f"{name}, it's your turn."


def shell_lines() -> Iterator[str]:
    yield from Call
    yield from (winner(player.name) for player in (*PEOPLE, *COMPUTERS))
    yield from (your_turn(player.name) for player in PEOPLE)
