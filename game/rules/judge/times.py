"""One wording for each time of day, so that "7:45" meets "quarter to eight"."""

import re

from game.rules.judge.numbers import in_words

_NUMBERS = {" ".join(in_words(number)): number for number in reversed(range(60))}
_MINUTES = {**_NUMBERS, "quarter": 15, "half": 30}


def _one_of(numbers: range) -> str:
    return "|".join(words for words, number in _NUMBERS.items() if number in numbers)


_HOUR = f"(?:zero )?(?P<hour>{_one_of(range(24))})"
_OCLOCK = "o ?[ck]lo(?:ck?|k)"
_HALF_OF_DAY = "(?: (?P<half>[ap]) ?m)?"
_BY_THE_HANDS = (
    rf"\b(?P<minutes>quarter|half|{_one_of(range(1, 30))})(?: minutes?)? (?P<side>past|after|to) {_HOUR}"
    rf"{_HALF_OF_DAY}\b"
)
_BY_THE_DIGITS = (
    rf"\b{_HOUR}(?: {_OCLOCK}| (?P<minutes>{_one_of(range(10, 60))})"
    rf"| (?:zero|oh?) (?P<few>{_one_of(range(10))})|(?= [ap] ?m\b))(?: {_OCLOCK})?{_HALF_OF_DAY}\b"
)


def _worded(found: re.Match[str]) -> str:
    parts = found.groupdict()
    hour, minutes = _NUMBERS[parts["hour"]], _MINUTES[parts["minutes"] or parts.get("few") or "zero"]
    half = parts["half"] or ("p" if hour > 12 else "a" if hour == 0 else "")
    if parts.get("side") == "to":
        hour, minutes = hour - 1, 60 - minutes
    words = in_words(hour % 12 or 12)
    if minutes:
        words += ["zero", *in_words(minutes)] if minutes < 10 else in_words(minutes)
    return " ".join([*words, f"{half}m"] if half else words)


def with_times_alike(words: tuple[str, ...]) -> tuple[str, ...]:
    """The words, with any time in them as a twelve-hour digital clock is read."""
    text, found = re.subn(_BY_THE_HANDS, _worded, " ".join(words))
    return tuple((text if found else re.sub(_BY_THE_DIGITS, _worded, text)).split())
