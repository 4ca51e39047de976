"""What may be written on a board."""

import unicodedata

LONGEST_ANSWER = 24  # characters, spaces included

# Letters, marks and symbols by Unicode's account, which still leave no ink.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc")


def _visible(character: str) -> bool:
    return (
        unicodedata.category(character)[0] not in "CZ"
        and character not in _BLANKS
        and "VARIATION SELECTOR" not in unicodedata.name(character, "")
    )


def accepts(text: str, addition: str, limit: int = LONGEST_ANSWER) -> bool:
    """Whether this may be added to what is written so far. A space must follow a word."""
    if not addition or not all(character == " " or _visible(character) for character in addition):
        return False
    whole = unicodedata.normalize("NFC", text + addition)
    if len(whole) > limit or whole.startswith(" ") or "  " in whole:
        return False
    # An accent that joins no letter would pile up over its neighbours.
    return not any(unicodedata.category(character) in ("Mn", "Me") for character in whole)


def tidy(text: str) -> str:
    """Accents joined to their letters, and one space between words."""
    return " ".join(unicodedata.normalize("NFC", text).split())
