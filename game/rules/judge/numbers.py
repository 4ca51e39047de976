"""Digits as words, so that "7" meets "seven" and its misspellings."""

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


def _in_words(number: int) -> list[str]:
    if number < 20:
        return [_SMALL[number]]
    for name, size in _SCALES.items():
        if number >= size:
            head, rest = [*_in_words(number // size), name], number % size
            break
    else:
        head, rest = [_TENS[number // 10 - 2]], number % 10
    return head + (_in_words(rest) if rest else [])


def _spelt(word: str) -> list[str]:
    found = re.fullmatch(r"(0|[1-9][0-9]{0,11})(st|nd|rd|th)?", word)
    if not found:
        return [_SMALL[int(digit)] for digit in word] if re.fullmatch("0[0-9]{1,5}", word) else [word]
    *head, last = _in_words(int(found[1]))
    if found[2]:
        last = _ORDINALS.get(last) or re.sub("y$", "ie", last) + "th"
    return [*head, last]


def spell_numbers(words: list[str]) -> list[str]:
    """One wording for each number: "101" and "one hundred and one" both give hundred, one."""
    spelt = [part for word in words for part in _spelt(word)]
    return [
        word
        for before, word, after in zip(["", *spelt], spelt, [*spelt[1:], ""], strict=False)
        if not (word == "and" and before in _SCALES) and not (word in ("one", "a") and after in _SCALES)
    ]
