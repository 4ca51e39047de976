"""The writing systems that the game's own fonts do not serve, or whose letters must be shaped."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple


class Script(NamedTuple):
    code: str  # ISO 15924, which tells HarfBuzz how to shape it
    sample: str  # a font that lacks this letter is not asked for any other


_HAN = Script("Hani", "人")
# By a word in the Unicode names of their characters.
_SCRIPTS = {
    "ARABIC": Script("Arab", "ب"),
    "ARMENIAN": Script("Armn", "ա"),
    "BENGALI": Script("Beng", "ক"),
    "DEVANAGARI": Script("Deva", "क"),
    "ETHIOPIC": Script("Ethi", "ሀ"),
    "GEORGIAN": Script("Geor", "ა"),
    "GUJARATI": Script("Gujr", "ક"),
    "GURMUKHI": Script("Guru", "ਕ"),
    "HANGUL": Script("Hang", "가"),
    "HEBREW": Script("Hebr", "א"),
    "KANNADA": Script("Knda", "ಕ"),
    "KHMER": Script("Khmr", "ក"),
    "LAO": Script("Laoo", "ກ"),
    "MALAYALAM": Script("Mlym", "ക"),
    "MYANMAR": Script("Mymr", "က"),
    "ORIYA": Script("Orya", "କ"),
    "SINHALA": Script("Sinh", "ක"),
    "SYRIAC": Script("Syrc", "ܐ"),
    "TAMIL": Script("Taml", "க"),
    "TELUGU": Script("Telu", "క"),
    "THAANA": Script("Thaa", "ހ"),
    "THAI": Script("Thai", "ก"),
    "TIBETAN": Script("Tibt", "ཀ"),
}


@lru_cache(maxsize=4096)
def script_of(character: str) -> Script | None:
    """None for Latin, Greek, Cyrillic and signs. Kana and wide punctuation go with Chinese."""
    for word in re.split("[ -]", unicodedata.name(character, "")):
        if word in _SCRIPTS:
            return _SCRIPTS[word]
    return _HAN if unicodedata.east_asian_width(character) in ("W", "F", "H") else None
