"""Words that depend on what the player holds, and how a label is spoken."""

import re
from collections.abc import Iterator
from enum import ReprEnum
from typing import Self

from game.engine.input.actions import Via

_INITIALS = re.compile(r"\b(?:mc|tv|pe)\b", re.IGNORECASE)  # said letter by letter


class Wording(str):
    """A whole sentence for those who hold buttons, with others for a pointer and a phone if they differ."""

    _others: dict[Via, str]

    def __new__(cls, for_buttons: str, for_pointer: str = "", for_phone: str = "") -> Self:
        wording = super().__new__(cls, for_buttons)
        wording._others = {Via.POINTER: for_pointer, Via.PHONE: for_phone}
        return wording


class Calls(Wording, ReprEnum):
    """The base of each list of spoken lines. A member is one sentence, or the three of a `Wording`."""


def worded_for(via: Via, words: str) -> str:
    return (words._others.get(via) or words) if isinstance(words, Wording) else words


def every_wording(words: str) -> Iterator[str]:
    return (str(worded_for(via, words)) for via in Via)


def word(text: str) -> str:
    """A name, an answer or a label by itself. However it is capitalised, it has one clip."""
    plain = text.strip().rstrip(".!?…").capitalize()
    return _INITIALS.sub(lambda found: " ".join(found[0].upper()), plain) + "."


def recorded(label: str) -> str:
    """Marks a label that is spoken, where `tools/voice/lines.py` cannot follow it to its offer."""
    return label
