"""Abbreviations and numerals written out: "Mr", "fish n chips", "Henry VIII"."""

import re

from game.rules.judge.numbers import FRACTIONS, NUMBER_WORDS, from_roman, ordinal

_ANYWHERE = {
    "mr": "mister", "mrs": "missus", "dr": "doctor", "prof": "professor", "capt": "captain", "cpt": "captain",
    "sgt": "sergeant", "lt": "lieutenant", "st": "saint", "mt": "mount", "jr": "junior", "jnr": "junior",
    "sr": "senior", "snr": "senior", "vs": "versus", "xmas": "christmas",
}  # fmt: skip
_BEFORE_A_NAME = {"rev": "reverend", "gen": "general", "col": "colonel", "ft": "fort", "pres": "president"}
_AFTER_A_NAME = {"st": "street", "rd": "road", "ave": "avenue", "dr": "drive", "sq": "square", "ln": "lane"}
_BETWEEN_WORDS = {"n": "and", "v": "versus"}
_AFTER_A_NUMBER = {
    "mm": "millimeter", "cm": "centimeter", "km": "kilometer", "ft": "foot", "kg": "kilogram", "lb": "pound",
    "lbs": "pound", "oz": "ounce", "sec": "second", "secs": "second", "min": "minute", "mins": "minute",
    "hr": "hour", "hrs": "hour", "yr": "year", "yrs": "year",
}  # fmt: skip
# A long word with an end cut off. Those that are also another thing ("croc", "lab") are left out, and so
# are other words for the same thing ("telly", "bike"), which by the rules do not match.
_CLIPPED = {
    "hippo": "hippopotamus", "rhino": "rhinoceros", "chimp": "chimpanzee", "dino": "dinosaur",
    "gator": "alligator", "plane": "airplane", "sax": "saxophone", "phone": "telephone",
    "photo": "photograph", "maths": "mathematics", "math": "mathematics", "burger": "hamburger",
    "veg": "vegetable", "choc": "chocolate", "limo": "limousine",
}  # fmt: skip
# A numeral does not follow these, so the letter in "you and I" or "letter X" stays a letter.
_NOT_NAMES = ("a", "an", "and", "n", "or", "am", "do", "can", "letter", "vitamin", "size")
_NUMBERED = ("part", "episode", "chapter", "act", "war")


def _numeral(before: str, word: str, after: str) -> list[str]:
    """The number, if this is a Roman numeral after a name. A lone letter in mid-phrase seldom is."""
    if not before or before in _NOT_NAMES or (len(word) == 1 and after and before not in _NUMBERED):
        return []
    return from_roman(word)


def _in_full(before: str, word: str, after: str) -> list[str]:
    if number := _numeral(before, word, after):
        return number
    named = before not in ("", "a", "an", "the")
    for fits, table in (
        (before in NUMBER_WORDS, _AFTER_A_NUMBER),
        (before and after, _BETWEEN_WORDS),
        (named and not after, _AFTER_A_NAME),
        (not named and after, _BEFORE_A_NAME),
        (True, _ANYWHERE),
    ):
        if fits and word in table:
            return [table[word]]
    return [word]


def unclipped(word: str) -> str | None:
    """The long word that this one, or its singular, is short for."""
    return _CLIPPED.get(word) or _CLIPPED.get(word.removesuffix("s"))


def written_out(words: tuple[str, ...]) -> list[tuple[str, ...]]:
    """The words in full, then any other ways to say the same."""
    places = zip(("", *words), words, (*words[1:], ""), strict=False)
    full = tuple(part for place in places for part in _in_full(*place))
    found = [full]
    if "st" in words[1:-1]:
        found.append(tuple("street" if word == "saint" else word for word in full))
    if len(full) > 1 and full[0] in ("a", "an") and full[1] in FRACTIONS:
        found.append(("one", *full[1:]))
    if full and (title := re.fullmatch("(mrs?)(.{3,})", full[0])):
        found.append((_ANYWHERE[title[1]], title[2], *full[1:]))
    numbers = [index for index, word in enumerate(full) if word in NUMBER_WORDS]
    if len(numbers) == 1 and (at := numbers[0]) and full[:at] not in (("a",), ("an",), ("the",)):
        # "Henry VIII" is said "Henry the eighth".
        found += [(*full[:at], *the, ordinal(full[at]), *full[at + 1 :]) for the in ((), ("the",))]
    return found
