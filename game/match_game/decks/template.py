"""A deck for a family to fill in. It is a workbook, since no one CSV opens in columns in every country."""

import io
from pathlib import Path

from game.match_game.decks.deck import FORMAT_LINE, DeckError, NoQuestions
from game.match_game.decks.placing import place
from game.match_game.decks.reader import read_deck

_NAME = "Our questions"
_ANSWERS = 8
# Comments, so the examples are never played.
_ABOVE = (
    (FORMAT_LINE,),
    ("# Type one question a row, under the yellow headings. Then save.",),
    ("# Answers go most popular first. Give two or more to pick from, or none.",),
    ("# Example: Name a sandwich filling", "Cheese", "Ham", "Egg", "Tuna"),
    ("# Example: Grandad is good at ____", "Cooking", "Jokes", "Singing", "Snoring"),
    (),
)


def is_template(path: Path) -> bool:
    return path.stem.startswith(_NAME)


def write_template(folder: Path) -> Path:
    """A new template in the folder, or one there that has no questions yet. Raises DeckError."""
    wanted = folder / f"{_NAME}.xlsx"
    try:
        waiting = next(filter(_is_empty, sorted(folder.glob(f"{_NAME}*.xlsx"))), None)
        return waiting or place(_workbook(), wanted)
    except OSError as error:
        raise DeckError(wanted, None, f"it cannot be made ({error.strerror})") from error


def _is_empty(path: Path) -> bool:
    try:
        read_deck(path)
    except DeckError as error:
        return isinstance(error, NoQuestions)
    return False


def _workbook() -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Questions"
    for row, cells in enumerate(_ABOVE, start=1):
        for column, words in enumerate(cells, start=1):
            sheet.cell(row, column, words).font = Font(name="Calibri", size=11, italic=True, color="555555")
    headings = ("Question", *(f"Answer {number}" for number in range(1, _ANSWERS + 1)))
    for column, words in enumerate(headings, start=1):
        cell = sheet.cell(len(_ABOVE) + 1, column, words)
        cell.font, cell.fill = (
            Font(name="Calibri", size=11, bold=True),
            PatternFill("solid", fgColor="FFE066"),
        )
        whole = sheet.column_dimensions[get_column_letter(column)]
        whole.width = 45 if column == 1 else 14
        whole.number_format = "@"  # as text, or 1/2 would turn into a date and 007 into 7
    selection = sheet.sheet_view.selection[0]
    selection.activeCell = selection.sqref = f"A{len(_ABOVE) + 2}"
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
