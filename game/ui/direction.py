"""The order in which a line with Arabic or Hebrew in it is drawn. SDL shapes a run, but orders none.

This is the part of Unicode's bidirectional algorithm that plain text needs: letters, numbers, brackets and
the signs between them. A level is even for left to right, and odd for right to left.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar
from unicodedata import bidirectional

Item = TypeVar("Item")

_LEFT_TO_RIGHT, _RIGHT_TO_LEFT = "\u200e", "\u200f"
# A letter of either direction, a digit, a sign inside or beside a number, and a mark. Others are spaces.
_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1", "CS": ",", "ES": ",", "ET": "%", "NSM": "'"}
_OPENING = {")": "(", "]": "[", "}": "{"}


def _kinds(characters: Sequence[str]) -> str:
    return "".join(_KINDS.get(bidirectional(character[0]), " ") for character in characters)


def direction_mark(text: str) -> str:
    """An unseen character to put before each line of the text, so that all run the same way.

    Most words decide, and not the first, because the game's English sentences often begin with a name.
    """
    if text.isascii() or "R" not in _kinds(text):
        return ""
    words = [_kinds(word) for word in text.split()]
    backwards = sum("R" in word for word in words) > sum("L" in word and "R" not in word for word in words)
    return _RIGHT_TO_LEFT if backwards else _LEFT_TO_RIGHT


def levels(characters: Sequence[str]) -> list[int]:
    kinds = _kinds(characters)
    if "R" not in kinds:
        return [0] * len(characters)
    line = "".join(characters)
    mark = line[0] if line[0] in (_LEFT_TO_RIGHT, _RIGHT_TO_LEFT) else direction_mark(line)
    base = "R" if mark == _RIGHT_TO_LEFT else "L"
    kinds = re.sub("(.)'+", lambda found: found[1] * len(found[0]), kinds)
    kinds = re.sub("%*1(?:,?1)*%*", lambda found: "1" * len(found[0]), kinds)
    kinds = re.sub("[,%']", " ", kinds)
    kinds = re.sub("L[ 1]*", lambda found: found[0].replace("1", "L"), base + kinds)[1:]
    sides = _with_brackets(characters, kinds.replace("1", "R"), base)
    sides = re.sub("(?<=(.)) +(?=\\1)", lambda found: found[1] * len(found[0]), base + sides + base)[1:-1]
    level = {"R": 1, "L": 2 if base == "R" else 0, " ": 1 if base == "R" else 0}
    return [2 if kind == "1" else level[side] for kind, side in zip(kinds, sides, strict=True)]


def _with_brackets(characters: Sequence[str], sides: str, base: str) -> str:
    """Both brackets of a pair run the same way."""
    settled = list(sides)
    opened: list[int] = []
    for index, character in enumerate(characters):
        if character in _OPENING.values():
            opened.append(index)
        elif opened and characters[opened[-1]] == _OPENING.get(character):
            start = opened.pop()
            if inside := sides[start:index].strip():
                before = (base + sides[:start]).rstrip()[-1]
                settled[start] = settled[index] = base if base in inside else before
    return "".join(settled)


def _turned(items: list[tuple[int, Item]], lowest: int) -> list[tuple[int, Item]]:
    groups = [(turn, list(group)) for turn, group in groupby(items, lambda item: item[0] >= lowest)]
    return [item for turn, group in groups for item in (group[::-1] if turn else group)]


def from_the_left(items: list[tuple[int, Item]]) -> list[Item]:
    """Takes things in reading order, each with its level."""
    return [item for _, item in _turned(_turned(items, 2), 1)]
