"""How each kind of question is begun and ended, so that nobody has to know the wording that makes it."""

import re
from dataclasses import dataclass

from game.match_game.decks.gathering import choices_in
from game.match_game.decks.wording import with_blanks
from game.match_game.editing.changes import Refused, with_answer, worded
from game.rules.match_game.questions import BLANK, Kind, Question


@dataclass(frozen=True)
class Starter:
    name: str
    picture: str
    example: str
    ask: str
    hint: str
    text: str = ""


_FINISH = "Finish the question"
STARTERS = {
    Kind.NAME: Starter("Name it", "💡", "Name a fruit", _FINISH, "Like: Name a pizza topping", "Name a "),
    Kind.BLANK: Starter(
        "Fill the blank",
        "🧩",
        "Gran is good at ____",
        "Write the words",
        "The blank goes at the end, or wherever you type _",
    ),
    Kind.ABOUT: Starter(
        "About you",
        "🙋",
        "What is your favourite game?",
        _FINISH,
        "Any question with “you” or “your” in it",
        "What is your favourite ",
    ),
    Kind.EITHER: Starter("This or that", "⚡", "Cake or ice cream?", "The first thing", "Like: Cake"),
    Kind.WHO: Starter(
        "Who here",
        "👉",
        "Who here is the funniest?",
        _FINISH,
        "The players are the answers",
        "Who here ",
    ),
}


# "Name a name for a dog" and "Name a how-to book" are one question each.
_OPENING = (
    r"name (?:an?|the|some\w*|any\w*|another|one|two|your)"
    r"|(?:what|who)(?:['’]s)?|whose|which|where|when|why|how"
)
_STARTER = "|".join(re.escape(each.text) for each in STARTERS.values() if each.text)
_TWO_OPENINGS = re.compile(f"(?:{_STARTER})(?=(?:{_OPENING}) )", re.IGNORECASE)


def without_needless_starter(text: str) -> str:
    """Somebody who types a whole question has not noticed the words that were written for them."""
    if starter := _TWO_OPENINGS.match(text):
        question = text[starter.end() :]
        return question[0].upper() + question[1:]
    return text


def begun(kind: Kind, typed: str) -> Question:
    """It is given the blank or the question mark that its kind needs."""
    text = without_needless_starter(typed).strip()
    if text == STARTERS[kind].text.strip():
        raise Refused("Add some words to finish it")
    if kind is Kind.BLANK and BLANK not in with_blanks(text):
        text += f" {BLANK}"
    elif kind in (Kind.ABOUT, Kind.WHO) and not (text.endswith("?") or text.startswith("Name ")):
        text = text.rstrip(".! ") + "?"
    return worded(Question(""), text)


def this_or_that(this: str, that: str) -> Question:
    question = with_answer(with_answer(Question(""), 0, this), 1, that)
    this, that = question.known
    return worded(question, f"{this[0].upper()}{this[1:]} or {that.rstrip('?')}?")


def whole_this_or_that(typed: str) -> Question | None:
    """Somebody may type the whole question where only its first thing is asked for."""
    text = typed.strip().rstrip("?") + "?"
    if not (choices := choices_in(text)):
        return None
    this, that = (choice.text for choice in choices)
    return worded(this_or_that(this, that), text[0].upper() + text[1:])
