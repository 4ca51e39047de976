"""The file that the editor saves: an ordinary deck, with a line that shows whether it has been changed since.

While it has not, nothing about it is in doubt, so it is read back cell for cell.
"""

import codecs
import csv
import io
import re
import zlib
from collections.abc import Sequence

from game.match_game.decks.deck import (
    FORMAT_LINE,
    LONGEST_QUESTION,
    MOST_ANSWERS,
    MOST_QUESTIONS,
    NO_PICTURE,
)
from game.match_game.decks.picture_tag import PICTURE_TAG, Tagged, tag_for, untagged
from game.match_game.words.picture_names import picture_for
from game.resources.emoji import has_picture
from game.rules.match_game.questions import Answer, Question
from game.rules.match_game.writing import LONGEST_ANSWER

_OLDER = "[older] "
# A spreadsheet would take these for a formula, and the game for a comment or a tag.
_NOT_TEXT = re.compile(r"'*[=+\-@#\[]")
_PHOTO = re.compile(r"\[(photo:\S+)\]")


def content_for(questions: Sequence[Question]) -> bytes:
    text = io.StringIO()
    # Every cell is quoted, since some spreadsheets also split at a semicolon.
    table = csv.writer(text, quoting=csv.QUOTE_ALL)
    most = max((len(question.answers) for question in questions), default=0)
    table.writerow(["Question", *(f"Answer {number + 1}" for number in range(max(most, 2)))])
    for question in questions:
        first = _OLDER + question.text if question.older else _as_text(question.text)
        # The tag goes in front, where no question's own words can be taken for it.
        table.writerow(
            [f"{tag_for(question)} {first}" if question.picture else first, *map(_cell_for, question.answers)]
        )
    body = text.getvalue().encode()
    return _top_for(body) + body


def questions_written(content: bytes) -> tuple[Question, ...]:
    """Those of a file that is just as the editor saved it. Any other file gives none."""
    top = len(_top_for(b""))
    if content[:top] != _top_for(body := content[top:]):
        return ()
    try:
        _, *rows = csv.reader(io.StringIO(body.decode(), newline=""))
        questions = tuple(_question_in(*row) for row in rows if row)
    except (ValueError, csv.Error):
        return ()
    return questions if len(questions) <= MOST_QUESTIONS and all(map(_within_limits, questions)) else ()


def _top_for(body: bytes) -> bytes:
    """Without the byte order mark, Excel would not take it for UTF-8."""
    lines = f"{FORMAT_LINE}\r\n# Written in the game ({zlib.crc32(body):08x})\r\n"
    return codecs.BOM_UTF8 + lines.encode()


def _as_text(text: str) -> str:
    return f"'{text}" if _NOT_TEXT.match(text) else text


def _text_in(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.match(cell) else cell


def _cell_for(answer: Answer) -> str:
    cell = _as_text(answer.text)
    if answer.picture:
        return f"{cell} {answer.picture}" if has_picture(answer.picture) else f"{cell} [{answer.picture}]"
    plain = _answer_in(cell) == answer and not picture_for(answer.text)
    return cell if plain else f"{cell} {NO_PICTURE}"


def _question_in(first: str, *cells: str) -> Question:
    first, picture, placement = untagged(first) if PICTURE_TAG.match(first) else Tagged(first)
    older = first.startswith(_OLDER)
    text = first.removeprefix(_OLDER) if older else _text_in(first)
    return Question(text, tuple(map(_answer_in, cells)), older, picture, placement)


def _answer_in(cell: str) -> Answer:
    words, _, last = cell.rpartition(" ")
    if words and (photo := _PHOTO.fullmatch(last)):
        return Answer(_text_in(words), photo[1])
    if words and not last.isascii() and has_picture(last):
        return Answer(_text_in(words), last)
    return Answer(_text_in(cell.removesuffix(f" {NO_PICTURE}")))


def _within_limits(question: Question) -> bool:
    return (
        0 < len(question.text) <= LONGEST_QUESTION
        and len(question.answers) <= MOST_ANSWERS
        and all(0 < len(answer.text) <= LONGEST_ANSWER for answer in question.answers)
    )
