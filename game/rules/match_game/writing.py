"""What may be written on a board."""

import re
import unicodedata
from itertools import groupby

LONGEST_ANSWER = 24  # characters, spaces included

# Letters, marks and symbols by Unicode's account, which still leave no ink.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc")
_MOST_MARKS = 5  # on one letter; Burmese needs that many
# These leave no ink themselves, but they change the look of what they follow.
_SHAPERS = re.compile(
    "(?<=[#*0-9])\ufe0f?\u20e3"  # a keycap
    "|(?<=\U0001f3f4)[\U000e0061-\U000e007a]+\U000e007f"  # the flag of England, Scotland or Wales
    "|(?<=[\xa9\xae\u0600-\u1fff\u203c-\U0001faff])(?:\ufe0f\u200d?|[\u200c\u200d])"  # emoji, Persian, Hindi
)


def _visible(character: str) -> bool:
    return (
        unicodedata.category(character)[0] not in "CZ"
        and character not in _BLANKS
        and "VARIATION SELECTOR" not in unicodedata.name(character, "")
    )


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def _marks_sit_on_letters(text: str) -> bool:
    """Accents and vowel signs that join no letter, or come in heaps, would cover their neighbours."""
    before = ""
    for are_marks, group in groupby(text, _is_mark):
        run = list(group)
        repeats = len(set(run)) < len(run) or run[0] in unicodedata.normalize("NFD", before)
        if are_marks and (repeats or len(run) > _MOST_MARKS or not before.isalpha()):
            return False
        before = run[-1]
    return True


def accepts(text: str, addition: str, limit: int = LONGEST_ANSWER) -> bool:
    """Whether this may be added to what is written so far. A space must follow a word."""
    whole = unicodedata.normalize("NFC", text + addition)
    if not addition or len(whole) > limit or whole.startswith(" ") or "  " in whole:
        return False
    # What a file brought with it must not stop anybody from writing on.
    return _inkless(whole) <= _inkless(text) and _marks_sit_on_letters(_SHAPERS.sub("", whole))


def _inkless(text: str) -> int:
    return sum(not _visible(character) for character in _SHAPERS.sub("", text).replace(" ", ""))


def tidy(text: str) -> str:
    """Accents joined to their letters, and one space between words."""
    return " ".join(unicodedata.normalize("NFC", text).split())
