"""What the host says aloud. `tools/make_voice.py` records these lines."""

from collections.abc import Sequence
from enum import StrEnum

from game.rules.questions import BLANK, Question


class Call(StrEnum):
    TIMES_UP = "Time's up!"
    MATCH = "Match!"
    SNATCH = "Snatch! Snatch the match!"
    WASH_OUT = "Wash out! It's a wash out!"
    STICKY = "Sticky time! Four alike are stuck fast."
    REMIX = "Remix! Nobody made five. Here come new cubes!"
    LESSON = "Find your answer. Press the arrow, then the button."
    CROSSED_OUT = "But not what is crossed out."
    WELL_PLAYED = "Well played, everybody!"
    WHO = "Who's playing? Pick your picture!"
    CHOOSE = "Choose a game!"
    LITTLE_ONE = "Little one! You get extra help."
    UNPLUGGED = "Oh! A pad is unplugged."
    FIND_YOURSELF = "Who are you? Find your picture."
    CORNER = "Push out the corner cube. Then line up five alike!"
    SAFE = "Safe! No snatch this time."
    LOOK_AWAY = "Look away! Shut your eyes."
    LOOK_NOW = "You can look now."
    OTHERS_AWAY = "Everybody else, look away!"
    NEXT_TURN = "Next player, it's your turn."
    FOR_REAL = "Now for real. Your answer is a secret!"
    TEAM_GOAL = "Match your own team to score!"
    SINGLES_GOAL = "The biggest match wins chips!"
    THINK_ALIKE = "You think alike!"
    THREE_WAY = "A three way match!"


def reading(question: Question) -> str:
    """The question as it is spoken."""
    # A voice would spell out capitals.
    text = question.text.lower() if question.text.isupper() else question.text
    if question.is_blank:
        before, _, after = text.partition(BLANK)
        text = "Fill the gap: " + ", ".join(filter(None, (before.strip(), "blank", after.strip(" .!?"))))
    return text if text.endswith((".", "!", "?")) else f"{text}."


def winner(headline: str) -> str:
    return f"The winner is, {headline.removesuffix(' wins!')}!"


def your_turn(name: str) -> str:
    return f"{name}, it's your turn."


def but_not(word: str) -> str:
    return f"But not {word.lower()}."


def often_barred(question: Question) -> Sequence[str]:
    """The likely "other than" words that have no picture to cross out, and so are recorded."""
    return [answer.text for answer in question.answers[:3] if not answer.picture]
