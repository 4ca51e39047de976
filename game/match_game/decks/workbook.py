"""Reads the visible sheets of an .xlsx workbook into rows. Imported only when there is one to read."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from game.match_game.decks.deck import MOST_BYTES, MOST_QUESTIONS, Fault, too_big, too_many_questions
from game.match_game.decks.files import refuse_other_zips
from game.match_game.decks.layout import TOP_ROWS
from game.match_game.decks.rows import MOST_ROWS, Row, filled_rows
from game.match_game.decks.shown import shown

# They tell of colours, drawings and drop-down lists, which a deck does not need.
warnings.filterwarnings("ignore", module="openpyxl")

_UNCALCULATED = "uncalculated"
_FILLED_ROW_END = re.compile(rb"(?:(?<!>)</v>|</is>)</c></row>")


class _Parser(WorkSheetParser):
    """Gives only the cells that are in the file. A worksheet's own rows are padded out to the last column."""

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        if cell["value"] is None and element.get("t") != "str" and element.find(FORMULA_TAG) is not None:
            cell["data_type"] = _UNCALCULATED
        return cell


def sheets_in(content: bytes) -> dict[str, list[Row]]:
    """The rows of each sheet that has any, by its name."""
    try:
        _check_archive(content)
        return _sheets(content)
    except Fault:
        raise
    except Exception as error:  # damage surfaces as almost any error, from zip, XML or openpyxl
        raise Fault(None, "the workbook is damaged, so open it in a spreadsheet and save it again") from error


def _check_archive(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        refuse_other_zips(archive.namelist())
        # zipfile gives no more of a part than the size that it declares.
        if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
            raise too_big(" once unzipped")


def _sheets(content: bytes) -> dict[str, list[Row]]:
    # These are load_workbook's steps, less the one that reads every sheet through to learn its size.
    reader: Any = ExcelReader(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    with reader.archive:
        reader.read_manifest()
        reader.read_strings()
        reader.read_workbook()
        apply_stylesheet(reader.archive, reader.wb)
        sheets, count = {}, 0
        for sheet, link in reader.parser.find_sheets():
            if sheet.state not in ("hidden", "veryHidden") and link.Type.endswith("/worksheet"):
                if rows := filled_rows(_rows(reader, link.target, sheet.name)):
                    sheets[sheet.name] = rows
                if (count := count + len(rows)) > MOST_ROWS:
                    raise too_many_questions()
    return sheets


def _rows(reader: Any, part: str, sheet: str) -> Iterator[tuple[int, list[tuple[int, str]]]]:
    book = reader.wb
    xml = reader.archive.read(part)
    # Counted first, as parsing so many would take seconds.
    if len(_FILLED_ROW_END.findall(xml)) > MOST_QUESTIONS + TOP_ROWS:
        raise too_many_questions()
    with io.BytesIO(xml) as source:
        parser = _Parser(
            source, reader.shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats
        )
        for number, cells in parser.parse():
            yield number, sorted((cell["column"] - 1, _words(cell, book, sheet)) for cell in cells)


def _words(cell: dict[str, Any], book: Any, sheet: str) -> str:
    value = cell["value"]
    if isinstance(value, str):
        return unescape(value)  # "_x000D_" is how a workbook writes a control character
    if cell["data_type"] == _UNCALCULATED:
        cause = "has a formula with no result, so open the workbook in a spreadsheet and save it again"
    elif value is None:
        return ""
    elif (text := shown(value, _number_format(book, cell["style_id"]))) is not None:
        return text
    else:
        cause = "has been turned into a date, so type it again with an apostrophe in front, like '1/2"
    raise Fault(cell["row"], f'cell {get_column_letter(cell["column"])}{cell["row"]} of "{sheet}" {cause}')


def _number_format(book: Any, style: int | None) -> str:
    number = book._cell_styles[style].numFmtId if style else 0
    if number < BUILTIN_FORMATS_MAX_SIZE:
        return BUILTIN_FORMATS.get(number, "General")
    return str(book._number_formats[number - BUILTIN_FORMATS_MAX_SIZE])
