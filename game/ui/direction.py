"""The order in which a line with Arabic or Hebrew in it is drawn. SDL shapes a word, but orders none."""

from collections.abc import Sequence
from itertools import count, groupby
from unicodedata import bidirectional

_LEFT_TO_RIGHT, _RIGHT_TO_LEFT = "\u200e", "\u200f"
_CONTROLS = ("BN", "LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI", "")
# Where rare characters of each direction begin: Old Turkic, private use, and Tai Xuan Jing's symbols.
_STAND_INS = {"R": 0x10C00, "L": 0xF0000, "ON": 0x1D300}


def runs_backwards(text: str) -> bool:
    """Whether there is a right-to-left letter in it."""
    return any(bidirectional(character) in ("R", "AL") for character in text)


def direction_mark(text: str) -> str:
    """An unseen character to put before each line of the text, so that all run the same way.

    Most words decide, and not the first, because the game's English sentences often begin with a name.
    """
    if text.isascii() or not runs_backwards(text):
        return ""
    words = [word for word in text.split() if any(map(str.isalpha, word))]
    return _RIGHT_TO_LEFT if 2 * sum(map(runs_backwards, words)) > len(words) else _LEFT_TO_RIGHT


def from_the_left(characters: Sequence[str]) -> list[str]:
    """Takes characters in reading order, each with its marks. The letters of a word keep their order."""
    line = "".join(characters)
    if not runs_backwards(line):
        return list(characters)
    from bidi.algorithm import get_display

    mark = line[0] if line[0] in (_LEFT_TO_RIGHT, _RIGHT_TO_LEFT) else direction_mark(line)
    seen = [each for each in characters if each != mark and bidirectional(each[0]) not in _CONTROLS]
    # The library orders code points, so whatever is made of several goes through it as one.
    unused = {kind: map(chr, count(first)) for kind, first in _STAND_INS.items()}
    stand_ins = {each: next(unused[_kind(each)]) for each in dict.fromkeys(seen) if len(each) > 1}
    originals = {stand_in: each for each, stand_in in stand_ins.items()}
    base = "R" if mark == _RIGHT_TO_LEFT else "L"
    shown = get_display("".join(stand_ins.get(each, each) for each in seen), base_dir=base)
    words = groupby((originals.get(each, each) for each in shown), runs_backwards)
    return [each for backwards, word in words for each in list(word)[:: -1 if backwards else 1]]


def _kind(character: str) -> str:
    return "R" if runs_backwards(character) else "L" if character[0].isalpha() else "ON"
