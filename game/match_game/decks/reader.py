"""Reads a deck: one question a row, then its answers, most popular first."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.match_game.decks.chosen_columns import remembered_columns
from game.match_game.decks.deck import Columns, Deck, DeckError, Fault, NoQuestions, Role, quoted
from game.match_game.decks.decoding import decode
from game.match_game.decks.delimited import text_rows
from game.match_game.decks.files import content_of, is_zipped
from game.match_game.decks.gathering import Gathering
from game.match_game.decks.layout import entries_in, holds_questions
from game.match_game.decks.pictures import with_pictures
from game.match_game.decks.rows import Entry, Row
from game.match_game.decks.wording import tidy
from game.match_game.decks.writing import questions_written

_Sheets = dict[str, list[Row]]


def read_deck(path: Path, built_in: bool = False, columns: Columns | None = None) -> Deck:
    """The deck in this file, by these columns or any that were chosen for it before. Raises DeckError."""
    return deck_in(fetch(path), path, built_in, columns or remembered_columns(path))


def fetch(path: Path) -> bytes:
    with _naming(path):
        return content_of(path)


def deck_in(content: bytes, path: Path, built_in: bool = False, columns: Columns | None = None) -> Deck:
    """The deck in what was fetched from this path. A built-in one has only the pictures written in it."""
    name, gathering = name_of(path), Gathering()
    if written := questions_written(content):
        return Deck(name, path, written, built_in)
    with _naming(path):
        sheets, notes = _sheets(content, path)
        for sheet, rows in sheets.items():
            place = f" of the sheet {quoted(sheet)}" if len(sheets) > 1 else ""
            try:
                entries, left_out = (_by_columns(rows, columns), []) if columns else entries_in(rows, name)
                gathering.add(entries, place)
            except Fault as fault:
                if place and fault.row:
                    raise Fault(fault.row, f"on the sheet {quoted(sheet)}, {fault.cause}") from fault
                raise
            notes += [f"{sheet}: {note}" if place else note for note in left_out]
    if not (questions := gathering.questions()):
        raise NoQuestions(path, None, "there are no questions in it yet")
    questions = questions if built_in else with_pictures(questions)
    top = next(iter(sheets.values()))[:8]
    width = max(max(row.cells) for row in top) + 1
    sample = tuple(tuple(row.cells.get(column, "") for column in range(width)) for row in top)
    columns = columns or (Role.QUESTION, *[Role.ANSWER] * (width - 1))
    return Deck(name, path, questions, built_in, (*gathering.notes(), *notes), sample, columns)


def _by_columns(rows: list[Row], columns: Columns) -> list[Entry]:
    def cells(row: Row, role: Role) -> list[str]:
        return [cell for column, cell in row.cells.items() if columns[column : column + 1] == (role,)]

    return [Entry(row.number, "".join(cells(row, Role.QUESTION)), cells(row, Role.ANSWER)) for row in rows]


def name_of(path: Path) -> str:
    # Windows hides endings, so people save "Pets.csv.txt".
    stem = re.sub(r"\.(csv|tsv|txt|xlsx)$", "", path.stem, flags=re.IGNORECASE)
    name = tidy(re.sub("[-_]", " ", stem)) or "Deck"
    return name[0].upper() + name[1:]


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise DeckError(path, fault.row, fault.cause) from fault
    except OSError as error:
        hint = ", so close it in other programs" if isinstance(error, PermissionError) else ""
        raise DeckError(path, None, f"it cannot be opened ({error.strerror}){hint}") from error


def _sheets(content: bytes, path: Path) -> tuple[_Sheets, list[str]]:
    """What a file holds decides how it is read, since people rename files to change their kind."""
    if not is_zipped(content):
        rows, notes = text_rows(decode(content), csv=path.suffix.lower() == ".csv")
        return {"": rows}, notes
    # openpyxl takes a while to import, and most families never need it.
    from game.match_game.decks.workbook import sheets_in

    sheets = sheets_in(content)
    if len(sheets) < 2:
        return sheets, []
    chosen = {sheet: rows for sheet, rows in sheets.items() if holds_questions(rows)}
    if not chosen:
        raise Fault(
            None, 'it is not clear which sheets hold questions, so head their first column "Question"'
        )
    return chosen, [
        f'The sheet {quoted(sheet)} is left out. To play it, head its first column "Question"'
        for sheet in sheets
        if sheet not in chosen
    ]
