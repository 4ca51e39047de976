"""Small pieces of English."""

from collections.abc import Sequence
from datetime import datetime

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_LONG_AGO = "A while ago"
DAYS = ("Today", "Yesterday", *_WEEKDAYS, _LONG_AGO)


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def few_names(names: Sequence[str]) -> str:
    """Lists names briefly enough for a row of a menu."""
    return " and ".join(names) if len(names) <= 2 else f"{names[0]} and {len(names) - 1} more"


def day_of(then: datetime, now: datetime) -> str:
    """Names the day as a child would, with one of DAYS."""
    days = (now.date() - then.date()).days
    if days in (0, 1):
        return DAYS[days]
    return _WEEKDAYS[then.weekday()] if 0 < days < len(_WEEKDAYS) else _LONG_AGO


def moment_of(then: datetime, now: datetime) -> str:
    day = day_of(then, now)
    return f"{then.day} {then:%b %Y}" if day == _LONG_AGO else f"{day}, {then:%H:%M}"
