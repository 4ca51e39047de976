"""Turns a text file's bytes into text."""

import re

import chardet

from game.match_game.decks.deck import Doubt, Fault, quoted
from game.match_game.decks.files import NOT_A_DECK
from game.match_game.decks.rows import Remarks

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman")
# A terminal's colours and DOS's end-of-file mark are no part of the text.
_LITTER = re.compile(rb"\x1b\[[\d;]*m|\x1a\Z")
_ACCENTED = re.compile(r"\w{0,20}[^\x00-\x7f]\w{0,20}")
_LOST = re.compile(r"\w{0,20}\ufffd\w{0,20}")


def decode(content: bytes, remarks: Remarks) -> str:
    """A letter that cannot be read becomes U+FFFD, which costs only its own cell."""
    content = _LITTER.sub(b"", content)
    encoding = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1)["encoding"]
    if encoding is None:
        raise Fault(None, NOT_A_DECK)
    text = content.decode(encoding, "replace")
    if word := (_LOST if encoding.lower().startswith("utf") else _ACCENTED).search(text):
        remarks.doubt(
            Doubt.LETTERS, f"The file is not Unicode, so the letters of {quoted(word[0])} are a guess"
        )
    return text
