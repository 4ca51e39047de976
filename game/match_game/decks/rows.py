"""The filled rows of a table, whichever kind of file they came from."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.match_game.decks.deck import MOST_ANSWERS, MOST_QUESTIONS, too_many_answers, too_many_questions
from game.match_game.decks.wording import tidy

# Titles, headings, numbers and notes take rows and cells too.
MOST_ROWS = MOST_QUESTIONS + 1000
MOST_CELLS = MOST_ANSWERS + 20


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


def filled_rows(raw: Iterable[tuple[int, Iterable[tuple[int, str]]]]) -> list[Row]:
    """Tidy rows from numbered rows of numbered cells. It stops as soon as a limit is passed."""
    rows = []
    for number, written in raw:
        cells = {}
        for column, cell in written:
            if cell and (text := tidy(cell)):
                cells[column] = text
                if len(cells) > MOST_CELLS:
                    raise too_many_answers(number)
        if cells:
            rows.append(Row(number, cells))
            if len(rows) > MOST_ROWS:
                raise too_many_questions()
    return rows
