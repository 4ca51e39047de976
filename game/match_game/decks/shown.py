"""A workbook's number, time or date as the words that were typed for it."""

import datetime
import re
from fractions import Fraction

_MONTHS = "January February March April May June July August September October November December"
_CURRENCY = re.compile("[£$€¥]")


def shown(value: object, number_format: str) -> str | None:
    """None for a date that may have been typed as something else: a spreadsheet makes one of 1/2."""
    if isinstance(value, bool):
        return str(value).upper()
    # [$£-809] is a pound sign, and the other brackets hold colours and languages.
    style = (
        re.sub(r"\[(?:\$([^]-]*))?[^]]*\]", lambda part: part[1] or "", number_format).split(";")[0].lower()
    )
    if isinstance(value, int | float):
        return _number(value, style)
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * bool(seconds)
    if isinstance(value, datetime.time):
        return _time(value, style)
    if isinstance(value, datetime.date):
        return _date(value, style)
    return str(value)


def _number(value: float, style: str) -> str:
    if "%" in style:
        return f"{value * 100:.12g}%"
    if "?/" in style and value % 1 and value > 0:
        whole, part = divmod(Fraction(value).limit_denominator(100), 1)
        return f"{whole or ''} {part}".strip()
    if re.fullmatch("00+", style) and value % 1 == 0:
        return f"{int(value):0{len(style)}}"
    grouping = "," if "#,#" in style else ""
    if sign := _CURRENCY.search(style):
        amount = format(value, f"{grouping}.{2 if value % 1 else 0}f")
        return f"{amount} {sign[0]}" if "0" in style[: sign.start()] else sign[0] + amount
    # A spreadsheet keeps 15 figures, which hides that 0.1 + 0.2 is not quite 0.3.
    return format(value, f"{grouping}.15g")


def _time(value: datetime.time, style: str) -> str:
    rest = f":{value.minute:02}" + f":{value.second:02}" * bool(value.second)
    if "am/pm" in style:
        return f"{value.hour % 12 or 12}{rest} {'AM' if value.hour < 12 else 'PM'}"
    return f"{value.hour}{rest}"


def _date(value: datetime.date, style: str) -> str | None:
    month = _MONTHS.split()[value.month - 1]
    if style.replace("\\", "").startswith("yyyy-mm-dd"):
        return f"{value.year}-{value.month:02}-{value.day:02}"
    if "d" in style and "y" in style:
        return f"{value.day} {month} {value.year}"
    if "mmmm" in style:
        return f"{value.day} {month}" if "d" in style else f"{month} {value.year}"
    return None
