"""Gives a family's answers pictures by their names."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache

from game.match_game.decks.deck import NO_PICTURE
from game.match_game.words.picture_names import picture_for
from game.rules.match_game.questions import Answer, Question


def with_pictures(questions: Iterable[Question]) -> tuple[Question, ...]:
    named = cache(picture_for)
    return tuple(_pictured(question, named) for question in questions)


def _drawing(emoji: str) -> str:
    return emoji.replace("\ufe0f", "")


def _pictured(question: Question, named: Callable[[str], str | None]) -> Question:
    """A child who cannot read must be able to tell the answers apart, so no picture is given twice."""
    used = {_drawing(answer.picture) for answer in question.answers if answer.picture}
    answers = []
    for answer in question.answers:
        picture = None if answer.picture else named(answer.text)
        if picture and _drawing(picture) not in used:
            used.add(_drawing(picture))
            answers.append(Answer(answer.text, picture))
        elif answer.picture == NO_PICTURE:
            answers.append(Answer(answer.text))
        else:
            answers.append(answer)
    return replace(question, answers=tuple(answers))
