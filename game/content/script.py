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


def but_not(word: str) -> str:
    return f"But not {word.lower()}."


def often_barred(question: Question) -> Sequence[str]:
    """The likely "other than" words that have no picture to cross out, and so are recorded."""
    return [answer.text for answer in question.answers[:3] if not answer.picture]
