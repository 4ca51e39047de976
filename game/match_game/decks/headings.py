"""Recognises a header row, and reads from it which column holds what."""

import re
from dataclasses import dataclass

from game.match_game.decks.wording import sounds_like_a_question

_QUESTION = re.compile(
    "(the |our |my |your )?(questions?|prompts?|clues?|q|fragen?|preguntas?|vraag)"
    "( (text|title|wording|(or |and )?(blank|prompt|phrase)s?))?"
)
_ANSWER = re.compile(
    r"((top|best|main|other|more|possible|(most )?popular|first|second|third|\d+ ?(st|nd|rd|th)) )*"
    r"(answers?|ans|responses?|options?|choices?|antwort(en)?|r[ée]ponses?|respuestas?|antwoord)"
    r"( (no |number )?\d+| [a-z]| one| two| three| most popular first)?|a \d+|most popular( first)?"
)
_HEADING_WORD = re.compile(
    r"question|prompt|clue|q(?![a-z])|frage|pregunta|vraag|ans|ponse|option|choice|antwo|respuesta|a\W*\d|popular"
)
_NUMBER = re.compile("|((question|q|row|item) )?(no|nr|num|number|id)|n|index|row|unnamed 0")
_ASIDE = re.compile(
    "notes?|comments?|remarks?|category|theme|topic|subject|type|tags?|round|level|difficulty|author|source"
    "|(added|written) by|date( added)?|timestamp|hints?|edition"
    r"|(answer \d+ )?(points|score|votes|count|tally|percent)( \d+)?"
)


@dataclass(frozen=True)
class Header:
    question: int  # its column
    answers: dict[int, int]  # the place of each column that is headed as an answer
    numbers: frozenset[int]
    asides: dict[int, str]  # columns of something else, and their headings
    one_cell: bool  # a single column is headed "Answers"


def may_be_header(line: str) -> bool:
    """A quick first look, which spares splitting most rows."""
    return bool(_HEADING_WORD.search(line.casefold()))


def _plain(heading: str) -> str:
    return " ".join(re.findall(r"\d+|[^\W\d_]+", re.sub(r"\([^()]*\)", "", heading.casefold())))


def header_in(cells: dict[int, str]) -> Header | None:
    """What these cells say of the columns, or None if they are no header."""
    first = next(iter(cells.values()), "")
    if not cells or len(first) > 60:
        return None
    if sounds_like_a_question(first) and not _QUESTION.fullmatch(_plain(first)):
        return None
    names = {column: _plain(cell[:100]) for column, cell in cells.items()}
    answers = [column for column, name in names.items() if _ANSWER.fullmatch(name)]
    numbers = frozenset(column for column, name in names.items() if _NUMBER.fullmatch(name))
    asides = {column: cells[column] for column, name in names.items() if _ASIDE.fullmatch(name)}
    question = next((column for column, name in names.items() if _QUESTION.fullmatch(name)), None)
    if question is None:
        if not answers or answers[0] == 0 or len(answers) < len(names) - len(numbers) - 1:
            return None
        # "Question 1, Answer 1" or "Text, Answer 1" could be a question; only a bare word heads a column.
        question = answers[0] - 1
        if not names.get(question, "").isalpha() and question in names:
            return None
        asides.pop(question, None)
    elif not answers and any(column < question and column not in {*numbers, *asides} for column in names):
        return None
    known = {*answers, *numbers}
    asides |= {column: cell for column, cell in cells.items() if column < question and column not in known}
    ranks = {column: int(rank[0]) for column in answers if (rank := re.search(r"\d+", names[column]))}
    return Header(
        question,
        ranks if len(ranks) == len(answers) else dict.fromkeys(answers, 0),
        # A bare sign or "No" to the right may as well head an answer.
        frozenset(column for column in numbers if column < question or names[column] not in ("", "n")),
        asides,
        len(answers) == 1 and "answers" in names[answers[0]],
    )
