"""What the host of The Match Game says aloud."""

from collections.abc import Sequence
from enum import StrEnum

from game.rules.questions import BLANK, Question


class Call(StrEnum):
    TIMES_UP = "Time's up!"
    WASH_OUT = "Wash out! It's a wash out!"
    LESSON = "Find your answer. Press the arrow, then the button."
    CROSSED_OUT = "But not what is crossed out."
    OTHERS_AWAY = "Everybody else, look away!"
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


def but_not(word: str) -> str:
    return f"But not {word.lower()}."


def often_barred(question: Question) -> Sequence[str]:
    """The likely "other than" words that have no picture to cross out, and so are recorded."""
    return [answer.text for answer in question.answers[:3] if not answer.picture]
