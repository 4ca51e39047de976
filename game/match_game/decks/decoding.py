"""Turns a text file's bytes into text, in whichever encoding it was saved."""

import codecs
import re

from game.match_game.decks.deck import Fault
from game.match_game.decks.files import NOT_A_DECK

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SAVE_AGAIN = "so retype them, or save the file as CSV UTF-8 or .xlsx"
# What comes along with text that is copied from a chat or a terminal: code fences and colours.
_WRAPPING = re.compile(r"^```\w* *$|\x1b\[[\d;]*m", re.MULTILINE)
_SAMPLE = 100_000  # bytes: enough to tell encodings apart
# Read in the wrong encoding, a letter turns into a capital or a sign inside a word.
_ODD = re.compile(
    r"[a-z][À-ÖØ-ÞŽŠŒŸ]|[A-Za-z][‚ƒ„†‡ˆ‰‹›˜¤¦§¨¯¸∞≤≥∂∑∏∫Ω√≈∆◊˘˙˚˝˛ˇ]|\ufffd|(?<!\S)É(?![^\s,;])"
)
# In a Western language, accented letters never come so many together.
_OTHER_ALPHABET = re.compile("[À-ÿ]{4}")


def decode(content: bytes) -> str:
    """The text, with every line ending in a line feed."""
    text = _one_line_end(_text(content)).rstrip("\0\x1a")
    if text.count("\0") > 2:
        raise Fault(None, NOT_A_DECK)
    if "\0" in text:
        raise _unreadable(text[: text.index("\0")])
    return _WRAPPING.sub("", text) if "\x1b" in text or "```" in text else text


def _one_line_end(text: str) -> str:
    # The first is what Windows makes of line ends that were already its own.
    for ending in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    return text


def _text(content: bytes) -> str:
    known = next((name for mark, name in _MARKS if content.startswith(mark)), None) or _wide(content)
    try:
        return content.decode(known or "utf-8")
    except UnicodeDecodeError as error:
        if b"\0" in content and not known:
            raise Fault(None, NOT_A_DECK) from error
        if known or _partly_utf8(content):
            before = error.object[: error.start].decode(error.encoding, "replace")
            raise _unreadable(_one_line_end(before)) from error
    return _western(content)


def _wide(content: bytes) -> str | None:
    """UTF-16 with no mark: every other byte of its spaces, commas and Latin letters is zero."""
    even, odd = content[0:_SAMPLE:2].count(0), content[1:_SAMPLE:2].count(0)
    if max(even, odd) <= max(4 * min(even, odd), min(len(content), _SAMPLE) // 40, 1):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _partly_utf8(content: bytes) -> bool:
    sound = content.decode("utf-8", "ignore")
    readable = len(sound) - len(sound.encode("ascii", "ignore"))
    broken = len(content) - len(sound.encode())
    # Two Western letters can pass for one of UTF-8, but seldom.
    return readable * 10 >= broken


def _western(content: bytes) -> str:
    """Windows-1252, unless it reads better as a Mac's old encoding, which Excel there still writes."""
    encoding = min(
        ("cp1252", "mac-roman"), key=lambda name: len(_ODD.findall(content[:_SAMPLE].decode(name, "replace")))
    )
    text = content.decode(encoding, "replace")
    if foreign := _OTHER_ALPHABET.search(content.decode("cp1252", "replace")):
        raise _unreadable(_one_line_end(text[: foreign.start()]))
    return text


def _unreadable(before: str) -> Fault:
    return Fault(before.count("\n") + 1, f"some letters cannot be read, {_SAVE_AGAIN}")
