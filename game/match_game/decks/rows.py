"""The filled rows of a table, whichever kind of file they came from."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.match_game.decks.deck import MOST_ANSWERS, MOST_QUESTIONS, Doubt, Fault, too_many_questions
from game.match_game.decks.wording import tidy

# Titles, headings, numbers and notes take rows and cells too.
MOST_ROWS = MOST_QUESTIONS + 1000
MOST_CELLS = 2 * MOST_ANSWERS + 20  # each answer may have its points
TOP_ROWS = 12  # where titles and a header are looked for
_MOST_FAULTS_TOLD = 20


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: dict[int, str]  # by column, from the left; none is empty

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))

    @property
    def start(self) -> int:
        return next(iter(self.cells))


@dataclass(frozen=True, slots=True)
class Entry:
    """One question's cells."""

    row: int
    question: str
    answers: list[str]


class _BadAnswer(Fault):
    """The rest of its row plays."""


@dataclass
class Remarks:
    """What there is to tell about how a file, or one of its sheets, was read."""

    faults: list[Fault] = field(default_factory=list)  # each cost a cell or a row
    doubts: dict[Doubt, str] = field(default_factory=dict)  # the first cause of each kind
    numbers: set[str] = field(default_factory=set)  # that a workbook may show in another way
    _notes: dict[str, None] = field(default_factory=dict)

    def note(self, words: str) -> None:
        self._notes[words] = None

    def doubt(self, kind: Doubt, cause: str) -> None:
        self.doubts.setdefault(kind, cause)

    def guess(self, words: str) -> None:
        """Every step that departs from one question a row, cell for cell, must say so here."""
        self.note(words)
        self.doubt(Doubt.LAYOUT, words)

    def fault(self, row: int | None, cause: str, one_answer: bool = False) -> None:
        self.faults.append((_BadAnswer if one_answer else Fault)(row, cause))

    def notes(self) -> list[str]:
        faults = sorted(self.faults, key=lambda fault: fault.row or 0)
        told = [f"{_lost(fault)} is left out: {fault.cause}" for fault in faults[:_MOST_FAULTS_TOLD]]
        if rest := faults[_MOST_FAULTS_TOLD:]:
            told.append(f"From row {rest[0].row} on, {len(rest):,} more answers or rows are left out")
        return [*told, *self._notes]


def _lost(fault: Fault) -> str:
    return f"{'One answer to the question in' if isinstance(fault, _BadAnswer) else 'All of'} row {fault.row}"


def filled_rows(raw: Iterable[tuple[int, Iterable[tuple[int, str]]]]) -> list[Row]:
    """Tidy rows from numbered rows of numbered cells. It stops as soon as a limit is passed."""
    rows = []
    for number, written in raw:
        cells = {}
        for column, cell in written:
            if cell and (text := tidy(cell)):
                cells[column] = text
                if len(cells) > MOST_CELLS:
                    break  # already too many for the row to be played
        if cells:
            rows.append(Row(number, cells))
            if len(rows) > MOST_ROWS:
                raise too_many_questions()
    return rows
