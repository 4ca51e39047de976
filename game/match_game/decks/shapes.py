"""Refuses tables that are not one question a row, which would otherwise be read as nonsense."""

import re
from collections.abc import Sequence

from game.match_game.decks.deck import Fault, quoted
from game.match_game.decks.rows import Entry, Row
from game.match_game.decks.wording import sounds_like_a_question

_SAMPLE = 50  # rows
_MARKED_ANSWER = re.compile(r"answers?:|a: ", re.IGNORECASE)
_THEN_ANSWERS = re.compile(r"(?:[:?]| [-–=]) [^,]+(?:, (?:(?!\bor )[^,?_]){1,24}){2,}$")
_ON_ITS_ROW = "so put the answers on their question's row, each in its own cell or after a comma"


def refuse_misplaced_questions(rows: Sequence[Row]) -> None:
    if all(sounds_like_a_question(row.first) for row in rows):
        return
    asking = [[sounds_like_a_question(cell) for cell in row.cells.values()] for row in rows]
    if len(asking[0]) > 1 and all(asking[0]) and len(rows) > 1 and not any(each[0] for each in asking[1:]):
        raise Fault(rows[0].number, "the questions run across the top, so give each its own row")
    second = [row for row, each in zip(rows, asking, strict=True) if any(each) and not each[0]]
    if 2 * len(second) > len(rows):
        raise Fault(
            second[0].number,
            f"{quoted(second[0].first)} stands before the question, so remove its column, or put a row "
            'on top with "Question" above the questions',
        )


def refuse_misplaced_answers(entries: Sequence[Entry]) -> None:
    top = entries[:_SAMPLE]
    if not top or any(entry.answers for entry in top):
        return
    joined = [entry for entry in top if _THEN_ANSWERS.search(entry.question[:300])]
    if len(joined) > 1 and 2 * len(joined) > len(top):
        cause = "seems to hold its answers too, so put a comma or a tab after the question"
        raise Fault(joined[0].row, f"{quoted(joined[0].question)} {cause}")
    below = [entry for entry in top if _MARKED_ANSWER.match(entry.question)]
    if not below and sounds_like_a_question(top[0].question):
        short = [entry for entry in top if _sounds_like_an_answer(entry.question)]
        below = short if 2 * len(short) > len(top) and short[0] is top[1] else []
    if below:
        raise Fault(below[0].row, f"{quoted(below[0].question)} looks like an answer, {_ON_ITS_ROW}")


def _sounds_like_an_answer(text: str) -> bool:
    return len(text.split()) == 1 + bool(re.match(r"(?:[-*•]|\w[.)]) ", text)) and not sounds_like_a_question(
        text
    )
