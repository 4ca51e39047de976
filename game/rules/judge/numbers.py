"""Digits, fractions and Roman numerals as words, so that "7" meets "seven" and its misspellings."""

import re

_SMALL = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = {"billion": 10**9, "million": 10**6, "thousand": 1000, "hundred": 100}
_ORDINALS = {
    "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth",
    "twelve": "twelfth",
}  # fmt: skip
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50}


def ordinal(word: str) -> str:
    """The "third" of "three". An ordinal stays as it is."""
    if word.endswith("th") or word in _ORDINALS.values():
        return word
    return _ORDINALS.get(word) or re.sub("y$", "ie", word) + "th"


_CARDINALS = (*_SMALL, *_TENS, *_SCALES)
NUMBER_WORDS = frozenset((*_CARDINALS, *map(ordinal, _CARDINALS)))
FRACTIONS = frozenset(map(ordinal, _SMALL[3:11]))
_RUN_TOGETHER = re.compile(f"({'|'.join(_TENS)})({'|'.join((*_SMALL[1:10], *map(ordinal, _SMALL[1:10])))})")


def in_words(number: int) -> list[str]:
    if number < 20:
        return [_SMALL[number]]
    for name, size in _SCALES.items():
        if number >= size:
            head, rest = [*in_words(number // size), name], number % size
            break
    else:
        head, rest = [_TENS[number // 10 - 2]], number % 10
    return head + (in_words(rest) if rest else [])


def from_roman(word: str) -> list[str]:
    """A Roman numeral below 90 in words, or nothing. Higher ones are mostly words, such as "mix"."""
    if word in ("", "l", "li", "liv") or not re.fullmatch("(xl|l?x{0,3})(ix|iv|v?i{0,3})", word):
        return []
    values = [_ROMAN[letter] for letter in word]
    signed = (
        -value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True)
    )
    return in_words(sum(signed))


def _fraction(found: re.Match[str]) -> str:
    whole, top, bottom = found[1], int(found[2]), int(found[3])
    if top >= bottom:
        return found[0]
    part = "half" if bottom == 2 else ordinal(_SMALL[bottom])
    return f" {whole + ' and ' if whole else ''}{_SMALL[top]} {part}{'s' * (top > 1)} "


def _decimal(found: re.Match[str]) -> str:
    whole, digits = found[1] or "0", found[2].rstrip("0")
    return f" {whole} point {' '.join(digits)} " if digits else f" {whole} "


def spell_decimals(text: str) -> str:
    """Digit by digit after the point, less the zeros that add nothing: "2.50" is 2 point 5."""
    return re.sub(r"(?:([0-9]+)|(?<![\w.]))\.([0-9]+)", _decimal, text)


def with_decimals_as_fractions(words: tuple[str, ...]) -> tuple[str, ...]:
    """Halves and quarters as they are said: "2.5" is also two and a half."""
    text = " ".join(words)
    for digits, fraction in (("five", "half"), ("two five", "quarter"), ("seven five", "three quarters")):
        decimal = rf" point {digits}\b(?! (?:{'|'.join(_SMALL[:10])})\b)"
        text = re.sub(decimal, f" and {fraction}", re.sub(f"^zero{decimal}", fraction, text))
    return tuple(text.split())


def spell_fractions(text: str) -> str:
    """Halves to tenths in words. "24/7" and dates with a year are left alone."""
    return re.sub(r"(?<![0-9/])(?:([0-9]+) +)?([1-9]) ?[/⁄] ?(10|[2-9])(?![0-9/])", _fraction, text)


def _spelt(word: str) -> list[str]:
    if joined := _RUN_TOGETHER.fullmatch(word):
        return list(joined.groups())
    found = re.fullmatch(r"(0|[1-9][0-9]{0,11})(st|nd|rd|th)?", word)
    if not found:
        return [_SMALL[int(digit)] for digit in word] if re.fullmatch("0[0-9]{1,5}", word) else [word]
    *head, last = in_words(int(found[1]))
    if found[2]:
        last = ordinal(last)
    return [*head, last]


def spell_numbers(words: list[str]) -> list[str]:
    """One wording for each number: "101" and "one hundred and one" both give hundred, one."""
    spelt = [part for word in words for part in _spelt(word)]
    for index, (before, word) in enumerate(zip(["", *spelt], spelt, strict=False)):
        if before in ("a", "one", "three") and word in ("fourth", "fourths"):
            spelt[index] = word.replace("fourth", "quarter")
        elif (
            before == "and" and word in ("a", "an") and not FRACTIONS.isdisjoint(spelt[index + 1 : index + 2])
        ):
            spelt[index] = "one"
    return [
        word
        for before, word, after in zip(["", *spelt], spelt, [*spelt[1:], ""], strict=False)
        if not (word == "and" and before in _SCALES)
        and not (word in ("one", "a") and after in (*_SCALES, "half", "quarter"))
        and not (word in ("a", "an") and before == "half" and after)
    ]
