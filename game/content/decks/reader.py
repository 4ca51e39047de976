"""Reads a deck: a CSV file with one question a row, then its answers, most popular first."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from game.content.decks.deck import FORMAT_LINE, Deck, DeckError, NoQuestions
from game.content.emoji import has_picture
from game.rules.questions import Answer, Question


def read_deck(path: Path, built_in: bool = False) -> Deck:
    """The deck in this file, named after it. Raises DeckError."""
    rows = _rows(path)
    # The format line has a comma in it, so it arrives as two cells.
    _, heading = next(rows, (1, []))
    if ", ".join(filter(None, heading)) != FORMAT_LINE:
        raise DeckError(path, 1, f'the first line must be "{FORMAT_LINE}"')
    questions = tuple(_question(path, row, cells) for row, cells in rows if any(cells))
    if not questions:
        raise NoQuestions(path, None, "there are no questions in it")
    return Deck(path.stem.replace("-", " ").capitalize(), path, questions, built_in)


def _text(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8").removeprefix("\ufeff")
    except OSError as error:
        raise DeckError(path, None, f"it cannot be opened ({error.strerror})") from error
    except UnicodeDecodeError as error:
        row = error.object.count(b"\n", 0, error.start) + 1
        raise DeckError(path, row, "the text is not UTF-8") from error


def _rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    # Strict, or an unclosed quotation mark would silently swallow the rows below it.
    reader = csv.reader(io.StringIO(_text(path), newline=""), strict=True)
    row = 0
    try:
        for row, cells in enumerate(reader, start=1):
            yield row, [" ".join(cell.split()) for cell in cells]
    except csv.Error as error:
        cause = f"it is not valid CSV, so check its quotation marks ({error})"
        raise DeckError(path, row + 1, cause) from error


def _question(path: Path, row: int, cells: list[str]) -> Question:
    if not cells[0]:
        raise DeckError(path, row, "there are answers but no question")
    answers = tuple(_answer(cell) for cell in cells[1:] if cell)
    seen: set[str] = set()
    for answer in answers:
        if answer.text.casefold() in seen:
            raise DeckError(path, row, f'the answer "{answer.text}" is there twice')
        seen.add(answer.text.casefold())
    return Question(cells[0], answers)


def _answer(cell: str) -> Answer:
    text, _, last_word = cell.rpartition(" ")
    return Answer(text, last_word) if text and has_picture(last_word) else Answer(cell)
