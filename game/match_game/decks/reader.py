"""Reads a deck: one question a row, then its answers, most popular first."""

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.match_game.decks.cautions import notes_on_formats, notes_on_letters
from game.match_game.decks.chosen_columns import remembered_columns
from game.match_game.decks.deck import Columns, Deck, DeckError, Fault, NoQuestions, Role, Sample, quoted
from game.match_game.decks.delimited import text_rows
from game.match_game.decks.files import content_of, is_workbook
from game.match_game.decks.gathering import Gathering
from game.match_game.decks.layout import Table, entries_in, table_in
from game.match_game.decks.pictures import with_pictures
from game.match_game.decks.rows import Entry, Remarks
from game.match_game.decks.sheets import Sheets, sheets_to_play
from game.match_game.decks.wording import is_comment, tidy
from game.match_game.decks.writing import questions_written
from game.rules.match_game.questions import Question


def read_deck(path: Path, built_in: bool = False, columns: Columns | None = None) -> Deck:
    """The deck in this file, by these columns or any that were chosen for it before. Raises DeckError."""
    return deck_in(fetch(path), path, built_in, columns or remembered_columns(path))


def fetch(path: Path) -> bytes:
    with _naming(path):
        return content_of(path)


def deck_in(content: bytes, path: Path, built_in: bool = False, columns: Columns | None = None) -> Deck:
    """The deck in what was fetched from this path. A built-in one has only the pictures written in it."""
    name = name_of(path)
    if built_in:
        return Deck(name, path, _plainly(content, path), built_in)
    if written := questions_written(content):
        return Deck(name, path, written, notes=tuple(notes_on_letters(written)))
    workbook, gathering, whole = is_workbook(content), Gathering(), Remarks()
    with _naming(path):
        sheets = _sheets(content, path, whole)
        remarks = {sheet: Remarks() if len(sheets) > 1 else whole for sheet in sheets}
        tables = {sheet: table_in(rows, name, workbook, remarks[sheet]) for sheet, rows in sheets.items()}
        shown = max(tables.values(), key=lambda table: bool(table.plan.doubt))
        for sheet, table in tables.items():
            chosen = columns if columns and Role.QUESTION in columns and _alike(table, shown) else None
            place = f" of the sheet {quoted(sheet)}" if len(sheets) > 1 else ""
            gathering.add(entries_in(table, chosen, remarks[sheet]), remarks[sheet], place)
    layout = shown.sample, (*(columns or ()), *shown.columns[len(columns or ()) :])[: shown.width]
    if not (questions := gathering.questions()):
        raise _nothing_to_play(path, remarks, *layout)
    notes = [*notes_on_letters(questions), *gathering.notes(), *whole.notes()]
    if len(sheets) > 1:
        notes += [f"{sheet}: {note}" for sheet in sheets for note in remarks[sheet].notes()]
    if workbook:
        notes += notes_on_formats(questions)
    doubt = "" if columns else next((doubt for each in remarks.values() for doubt in each.doubts), "")
    return Deck(name, path, with_pictures(questions), False, tuple(notes), *layout, doubt)


def _plainly(content: bytes, path: Path) -> tuple[Question, ...]:
    """The game's own decks are read at every launch, and need no guessing: a format line, then plain CSV."""
    rows = enumerate(csv.reader(content.decode().splitlines()), 1)
    entries = [Entry(row, cells[0], cells[1:]) for row, cells in rows if cells and not is_comment(cells[0])]
    gathering, remarks = Gathering(), Remarks()
    gathering.add(entries, remarks)
    if remarks.faults:
        raise DeckError(path, remarks.faults[0].row, remarks.faults[0].cause)
    return gathering.questions()


def _alike(table: Table, other: Table) -> bool:
    """A choice of columns holds for every sheet that is laid out like the one that was shown."""
    return all(mine is theirs for mine, theirs in zip(table.columns, other.columns, strict=False))


def _nothing_to_play(path: Path, remarks: dict[str, Remarks], sample: Sample, columns: Columns) -> DeckError:
    for sheet, each in remarks.items():
        if each.faults:
            fault = min(each.faults, key=lambda fault: fault.row or 0)
            cause = f"on the sheet {quoted(sheet)}, {fault.cause}" if len(remarks) > 1 else fault.cause
            if len(columns) < 2:
                return DeckError(path, fault.row, cause)
            return DeckError(path, fault.row, cause, sample, columns, "Another column may hold the questions")
    return NoQuestions(path, None, "there are no questions in it yet")


def name_of(path: Path) -> str:
    # Windows hides endings, so people save "Pets.csv.txt".
    stem = re.sub(r"\.(csv|tsv|txt|xlsx?|ods)$", "", path.stem, flags=re.IGNORECASE)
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


def _sheets(content: bytes, path: Path, remarks: Remarks) -> Sheets:
    """What a file holds decides how it is read, since people rename files to change their kind."""
    # These two libraries are imported late, so that a launch with no family decks does not wait for them.
    if not is_workbook(content):
        from game.match_game.decks.decoding import decode

        return {"": text_rows(decode(content, remarks), path.suffix.lower() == ".csv", remarks)}
    from game.match_game.decks.workbook import sheets_in

    return sheets_to_play(sheets_in(content, remarks), remarks)
