"""Reads a deck: one question a row, then its answers, most popular first."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from game.match_game.decks.confirmed import Confirmed, remembered
from game.match_game.decks.deck import Columns, Deck, DeckError, Doubt, Fault, NoQuestions, Sample, quoted
from game.match_game.decks.delimited import text_rows
from game.match_game.decks.doubts import ADVICE
from game.match_game.decks.files import content_of, is_workbook
from game.match_game.decks.gathering import Gathering
from game.match_game.decks.layout import Table, entries_in, table_in
from game.match_game.decks.pictures import with_pictures
from game.match_game.decks.rows import Entry, Remarks
from game.match_game.decks.sheets import Sheets, sheets_to_play
from game.match_game.decks.wording import is_comment, tidy
from game.match_game.decks.writing import questions_written
from game.rules.match_game.questions import Question


def read_deck(path: Path) -> Deck:
    """The deck in this file, with whatever a parent has confirmed about it. Raises DeckError."""
    return deck_in(fetch(path), path, remembered(path))


def read_built_in(path: Path) -> Deck:
    """The game's own decks are read at every launch, and need no guessing: a format line, then plain CSV."""
    rows = enumerate(csv.reader(path.read_text("utf-8").splitlines()), 1)
    entries = [Entry(row, cells[0], cells[1:]) for row, cells in rows if cells and not is_comment(cells[0])]
    gathering, remarks = Gathering(), Remarks()
    gathering.add(entries, remarks)
    if remarks.faults:
        raise DeckError(path, remarks.faults[0].row, remarks.faults[0].cause)
    return Deck(name_of(path), path, gathering.questions(), built_in=True)


def fetch(path: Path) -> bytes:
    with _naming(path):
        return content_of(path)


def deck_in(content: bytes, path: Path, confirmed: Confirmed) -> Deck:
    """The deck in what was fetched from this path."""
    name, columns = name_of(path), confirmed.columns
    if written := questions_written(content):
        return Deck(name, path, written, notes=tuple(_notes_on_letters(written)))
    workbook, gathering, whole = is_workbook(content), Gathering(), Remarks()
    with _naming(path):
        sheets = _sheets(content, path, whole)
        remarks = {sheet: Remarks() if len(sheets) > 1 else whole for sheet in sheets}
        tables = {sheet: table_in(rows, name, workbook, remarks[sheet]) for sheet, rows in sheets.items()}
        shown = max(tables.values(), key=lambda table: bool(table.plan.unsure))
        for sheet, table in tables.items():
            chosen = columns if _alike(table, shown) else None
            place = f" of the sheet {quoted(sheet)}" if len(sheets) > 1 else ""
            gathering.add(entries_in(table, chosen, remarks[sheet]), remarks[sheet], place)
    layout = shown.sample, (*(columns or ()), *shown.columns[len(columns or ()) :])[: shown.width]
    if not (questions := gathering.questions()):
        raise _nothing_to_play(path, remarks, *layout)
    notes = [*_notes_on_letters(questions), *gathering.notes(), *whole.notes()]
    if len(sheets) > 1:
        notes += [f"{sheet}: {note}" for sheet in sheets for note in remarks[sheet].notes()]
    _doubt_what_is_played(questions, tables, remarks, whole)
    causes = {kind: cause for each in (*remarks.values(), whole) for kind, cause in each.doubts.items()}
    kinds = (kind for kind in Doubt if kind in causes.keys() - confirmed.doubts)
    doubts = tuple((kind, f"{causes[kind]}. {ADVICE[kind]}") for kind in kinds)
    return Deck(name, path, with_pictures(questions), False, tuple(notes), *layout, doubts)


def _doubt_what_is_played(
    questions: Sequence[Question], tables: dict[str, Table], remarks: dict[str, Remarks], whole: Remarks
) -> None:
    if number := next((text for each in questions for text in each.known if text in whole.numbers), None):
        whole.doubt(
            Doubt.NUMBERS, f"The workbook may show {quoted(number)} in another way, as £1, 100% or 007"
        )
    for sheet, each in remarks.items():
        if 2 * len({fault.row for fault in each.faults}) > len(tables[sheet].rows):
            each.doubt(Doubt.SIGNS, f"Part of most rows is left out: {each.faults[0].cause}")


def _notes_on_letters(questions: Sequence[Question]) -> list[str]:
    from game.resources.fonts import missing_font_notes  # the built-in decks are read with no pygame

    return missing_font_notes(" ".join(" ".join((each.text, *each.known)) for each in questions))


def _alike(table: Table, other: Table) -> bool:
    """A choice of columns holds for every sheet that is laid out like the one that was shown."""
    return all(mine is theirs for mine, theirs in zip(table.columns, other.columns, strict=False))


def _nothing_to_play(path: Path, remarks: dict[str, Remarks], sample: Sample, columns: Columns) -> DeckError:
    for sheet, each in remarks.items():
        if each.faults:
            fault = min(each.faults, key=lambda fault: fault.row or 0)
            cause = f"on the sheet {quoted(sheet)}, {fault.cause}" if len(remarks) > 1 else fault.cause
            return DeckError(path, fault.row, cause, *((sample, columns) if len(columns) > 1 else ()))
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
