"""The words in one cell: made plain, and told from a comment."""

import re
import unicodedata
from contextlib import suppress

from game.rules.match_game.questions import BLANK

_PLAIN_MARKS = str.maketrans({**dict.fromkeys("‘’‚ʼ", "'"), "\u2011": "-"})
_INKLESS = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    "\u2800\u3164\ud800-\udfff\ufe0e\ufeff\ufffc\ufffe\uffff]"
    # Joiners hold an emoji or a word of some scripts together, but do nothing beside a Latin letter.
    "|(?<![^\x00-\u024f])[\u200c\u200d]|[\u200c\u200d](?![^\x00-\u024f])"
)
# Anything but plain letters and emoji.
_UNTIDY = re.compile("[^ -~\u2300-\u27bf\u2b00-\u2bff\ufe0f\U0001f000-\U0001faff]")
# UTF-8 that a spreadsheet opened as Windows-1252: "CafÃ©".
_GARBLED = re.compile("[ÃÂ][^\x00-\x7f]|â€|ðŸ|ï»¿")
# Three noughts would be a thousand, as much of Europe writes it.
_WHOLE_NUMBER = re.compile(r"(-?(?:0|[1-9]\d*))[.,]00?")

_LINE = re.compile(r"[_＿](?: ?[_＿])+|(?<![^\W_])[_＿]|[_＿](?![^\W_])")
_DOTS = re.compile(r"(?:…|\. ?\. ?\.)(?: ?[.…])*")
# A blank stands apart from the words beside it, but not from an ending: "____ing".
_TOUCHING = re.compile(rf"(?<=[^\W_]|,)(?={BLANK})|(?<={BLANK})(?=[^\W_])(?!(?i:s|ed|ing|er|est|ly)\b)")
# Not "#1 fan", "#Q Name a pet", "# of legs on a spider" or the heading of a column of numbers.
_COMMENT = re.compile(r"#+ +(?!of )[^\s,;]|#(?!q )[^\W\d_]+ |##|// ", re.IGNORECASE)


def tidy(cell: str) -> str:
    """One line with single spaces, straight apostrophes, joined accents and nothing invisible."""
    if not (cell.isprintable() and (cell.isascii() or not _UNTIDY.search(cell))):
        if _GARBLED.search(cell):
            with suppress(UnicodeError):
                cell = cell.encode("cp1252").decode("utf-8")
        cell = unicodedata.normalize("NFC", _INKLESS.sub("", cell)).translate(_PLAIN_MARKS)
    return " ".join(cell.split())


def whole_number(text: str) -> str:
    """7.0 is 7, but 3.5 and 007 are themselves."""
    return whole[1] if text.endswith("0") and (whole := _WHOLE_NUMBER.fullmatch(text)) else text


def with_blanks(text: str) -> str:
    """The question with each gap written as BLANK. Beside a line, dots are only dots."""
    lined, lines = _LINE.subn(BLANK, text)
    return _TOUCHING.sub(" ", lined if lines else _DOTS.sub(_dots_as_blank, text))


def _dots_as_blank(dots: re.Match[str]) -> str:
    before, after = dots.string[: dots.start()], dots.string[dots.end() :]
    if before.casefold().startswith("name ") and before[-1].isalpha():
        return dots[0]  # "Name a fruit..." only trails off
    full_stop = dots[0] in ("....", "….") and not after and len(before.split()) > 1 and not before.isupper()
    return BLANK + "." * full_stop


def has_gap(text: str) -> bool:
    return bool(_LINE.search(text) or _DOTS.search(text))


def is_comment(text: str) -> bool:
    return bool(_COMMENT.match(text))
