"""Write the workbook that "Make your own" copies to the decks folder."""

from openpyxl import Workbook
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import get_column_letter

from game.match_game.decks.deck import FORMAT_LINE
from game.match_game.decks.template import TEMPLATE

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


def workbook() -> Workbook:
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
    return book


if __name__ == "__main__":
    workbook().save(TEMPLATE)
