"""Reads the visible sheets of a workbook into rows. Imported only when there is one to read."""

import datetime
import io
from collections.abc import Iterator

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from game.match_game.decks.archive import MOST_AREA, check_archive, check_old_workbook, too_wide
from game.match_game.decks.deck import Fault, too_many_questions
from game.match_game.decks.files import LOCKED, is_zipped
from game.match_game.decks.rows import MOST_ROWS, Remarks, Row, filled_rows

_MONTHS = "January February March April May June July August September October November December"


def sheets_in(content: bytes, remarks: Remarks) -> dict[str, list[Row]]:
    """The rows of each sheet that has any, by its name."""
    try:
        if not (zipped := is_zipped(content)):
            check_old_workbook(content)
        formatted = not zipped or check_archive(content, remarks)
        return _sheets(
            CalamineWorkbook.from_filelike(io.BytesIO(content)), remarks.numbers if formatted else set()
        )
    except (Fault, KeyboardInterrupt, SystemExit):
        raise
    except PasswordError as error:
        raise Fault(None, LOCKED) from error
    except BaseException as error:  # damage surfaces as almost any error, and a Rust panic is no Exception
        raise Fault(None, "the workbook is damaged, so open it in a spreadsheet and save it again") from error


def _sheets(book: CalamineWorkbook, numbers: set[str]) -> dict[str, list[Row]]:
    sheets, count, area = {}, 0, 0
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            if (area := area + sheet.height * sheet.width) > MOST_AREA:
                raise too_wide()
            if rows := filled_rows(_rows(sheet, numbers)):
                sheets[about.name] = rows
            if (count := count + len(rows)) > MOST_ROWS:
                raise too_many_questions()
    return sheets


def _rows(sheet: CalamineSheet, numbers: set[str]) -> Iterator[tuple[int, list[tuple[int, str]]]]:
    """The library reads no format, so each number, date and time is added to `numbers`."""
    top, left = sheet.start or (0, 0)
    for row, values in enumerate(sheet.to_python(), top + 1):
        if values.count("") < len(values):
            numbers.update(_shown(value) for value in values if not isinstance(value, str | bool))
            yield row, [(column, _shown(value)) for column, value in enumerate(values, left) if value != ""]


def _shown(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
        case int() | float():
            return format(value, ".15g")  # a spreadsheet's 15 figures hide that 0.1 + 0.2 is not quite 0.3
        case datetime.timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * bool(seconds)
        case datetime.time():
            return f"{value.hour}:{value.minute:02}" + f":{value.second:02}" * bool(value.second)
        case datetime.date():
            return f"{value.day} {_MONTHS.split()[value.month - 1]} {value.year}"
    return str(value)
