"""Changes to one question. Each gives a new question, or says why it cannot."""

import re
from collections.abc import Sequence
from dataclasses import replace

from game.match_game.decks.deck import LONGEST_QUESTION, MOST_ANSWERS, quoted
from game.match_game.decks.wording import tidy, with_blanks
from game.match_game.words.picture_names import picture_for
from game.resources.album import is_photo
from game.rules.match_game.questions import BLANK, Answer, Question
from game.rules.match_game.writing import LONGEST_ANSWER

_BULLET = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")


class Refused(Exception):
    """Its words are for the parent."""


def worded(question: Question, typed: str) -> Question:
    text = tidy(with_blanks(tidy(typed)))
    if not any(map(str.isalnum, text)) or text.isdigit():
        raise Refused("A question needs some words")
    if len(text) > LONGEST_QUESTION:
        raise Refused(f"A question can have {LONGEST_QUESTION} characters")
    if text.count(BLANK) > 1:
        raise Refused("A question can have only one blank")
    return replace(question, text=text)


def check_room(question: Question) -> None:
    if len(question.answers) >= MOST_ANSWERS:
        raise Refused(f"A question can have {MOST_ANSWERS} answers")


def with_answer(question: Question, place: int, typed: str) -> Question:
    """The place after the last adds one. It is given the picture that its words name."""
    before = question.answers[place] if place < len(question.answers) else None
    others = without_answer(question, place).answers
    text = tidy(typed)
    if not before:
        check_room(question)
    if not text.strip("_.… ") or "__" in text:
        raise Refused("An answer needs words, and no blank")
    if len(text) > LONGEST_ANSWER:
        raise Refused(f"An answer can have {LONGEST_ANSWER} characters")
    if any(other.text.casefold() == text.casefold() for other in others):
        raise Refused("That answer is there already")
    picture = picture_for(text)
    if before and _keeps_picture(before, picture):
        picture = before.picture
    elif any(other.picture == picture for other in others):  # a child tells the tiles apart by them
        picture = None
    return replace(question, answers=(*others[:place], Answer(text, picture), *others[place:]))


def with_pasted(
    question: Question, place: int, typed: str, lines: Sequence[str]
) -> tuple[Question, list[str]]:
    """What was typed keeps its place, and the lines go last. It also says why any is left out."""
    wanted = [(place, typed)] if typed else []
    wanted += [(MOST_ANSWERS, _BULLET.sub("", line)) for line in lines[:MOST_ANSWERS]]
    left_out = []
    for at, line in wanted:
        try:
            question = with_answer(question, at, line)
        except Refused as why:
            left_out.append(f"{quoted(tidy(line))}: {why}.")
    if lines[MOST_ANSWERS:]:
        left_out.append(f"All that follows line {MOST_ANSWERS}.")
    return question, left_out


def _keeps_picture(before: Answer, named: str | None) -> bool:
    """A photograph stays. Another choice stays until the words name something else."""
    was_named = picture_for(before.text)
    return is_photo(before.picture) or (before.picture != was_named and named in (None, was_named))


def without_answer(question: Question, place: int) -> Question:
    return replace(question, answers=question.answers[:place] + question.answers[place + 1 :])


def with_picture(question: Question, place: int, picture: str | None) -> Question:
    answers = list(question.answers)
    answers[place] = replace(answers[place], picture=picture)
    return replace(question, answers=tuple(answers))


def with_answer_moved(question: Question, place: int, to: int) -> Question:
    answers = list(question.answers)
    answers.insert(to, answers.pop(place))
    return replace(question, answers=tuple(answers))
