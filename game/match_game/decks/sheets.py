"""Chooses the sheets of a workbook that are played: not a cover, notes or an answer key."""

from collections import Counter
from collections.abc import Sequence

from game.match_game.decks.deck import NO_RIGHT_ANSWERS, Doubt, Fault, quoted
from game.match_game.decks.headings import heads_answers, is_named_header
from game.match_game.decks.layout import holds_questions
from game.match_game.decks.marks import OPTION
from game.match_game.decks.question_column import is_label
from game.match_game.decks.rows import TOP_ROWS, Remarks, Row
from game.match_game.decks.shapes import asks, mean, most, spread
from game.rules.match_game.writing import LONGEST_ANSWER

Sheets = dict[str, list[Row]]


def sheets_to_play(sheets: Sheets, remarks: Remarks) -> Sheets:
    if len(sheets) < 2:
        return sheets or {"": []}
    keys = _answer_keys(sheets)
    chosen = {sheet: rows for sheet, rows in sheets.items() if sheet not in keys and holds_questions(rows)}
    if not chosen:
        raise Fault(
            None, 'it is not clear which sheets hold questions, so head their first column "Question"'
        )
    for sheet in sheets:
        if sheet not in chosen:
            why = NO_RIGHT_ANSWERS if sheet in keys else 'To play it, head its first column "Question"'
            remarks.note(f"The sheet {quoted(sheet)} is left out. {why}")
            remarks.doubt(Doubt.LAYOUT, f"The sheet {quoted(sheet)} is left out")
    return chosen


def _answer_keys(sheets: Sheets) -> set[str]:
    """A key only says again part of what a fuller sheet says, or has numbers where its questions would be."""
    tops = {sheet: [_cells(row) for row in rows[:500]] for sheet, rows in sheets.items()}
    sheets_with = Counter(each for top in tops.values() for each in {cell for row in top for cell in row})
    widths = {sheet: mean(sum(map(_may_be_answer, row)) for row in top) for sheet, top in tops.items()}
    widest = max(widths.values())

    def is_new(cell: str) -> bool:
        return sheets_with[cell] < 2 and not is_label(cell)

    def repeats(row: list[str]) -> bool:
        return not any(is_new(cell) and (at < 2 or _may_be_answer(cell)) for at, cell in enumerate(row))

    return {
        sheet
        for sheet, top in tops.items()
        if _answers_by_number(sheets[sheet])
        or (widths[sheet] < widest and most(map(repeats, top)) and _adds_no_question(top, sheets_with))
    }


def _adds_no_question(top: Sequence[list[str]], sheets_with: Counter[str]) -> bool:
    return not any(asks(cell) and sheets_with[cell] < 2 for row in top for cell in row[:2])


def _answers_by_number(rows: Sequence[Row]) -> bool:
    """ "1, Paris" under the headings "Question, Answer"."""
    headers = (list(row.cells.values()) for row in rows[:TOP_ROWS] if is_named_header(row.cells))
    if not any(len(header) > 1 and heads_answers(header[1]) for header in headers):
        return False
    cells = [list(row.cells.values()) for row in spread(rows)[1:]]
    return most(is_label(row[0]) for row in cells) and not any(
        asks(cell) for row in cells for cell in row[:3]
    )


def _cells(row: Row) -> list[str]:
    """Without the marks of "1. B" and "B) Dog"."""
    cells = list(row.cells.values())[:20]
    return [(marked["text"] if (marked := OPTION.fullmatch(cell)) else cell).casefold() for cell in cells]


def _may_be_answer(cell: str) -> bool:
    return len(cell) <= LONGEST_ANSWER and not is_label(cell)
