"""Tells a plain list of questions, in which a comma is just a comma, from rows of cells."""

import re
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto

from game.match_game.decks.deck import Fault, quoted
from game.match_game.decks.wording import has_gap, sounds_like_a_question
from game.rules.writing import LONGEST_ANSWER

_NAMES = {",": "comma", ";": "semicolon"}
# How the rest of a sentence begins, and an answer hardly ever does.
_CARRIES_ON = re.compile(
    r" *(?:(?:and|or|but|not|so|then|like|such as|other than|apart from|except|besides|including|which|who"
    r"|that|what|where|when|how|why|if|because|with|without|even|especially|just|any|name|for example) "
    r"|(?:please|too|quickly|etc)\W*$|e\.g\.|i\.e\.)"
)
# How a sentence stands when it is not over: "Name a big", "Pick one: red", "Name a pet (dog".
_UNFINISHED = re.compile(
    r"\b(?:an?|the) (?:very )?(?:big|small|little|tiny|huge|large|long|tall|short|round|soft|hard|hot|cold"
    r"|warm|wet|red|green|yellow|blue|black|white|fast|slow|loud|old|cute|sweet|\w+(?:rry|ffy|ny|shy|cky|ary"
    r"|icy|imy|mmy|sty|isy|chy)(?<!berry)(?<!pony)(?<!pany)(?<!sary)(?<!ulary))$"
    r"|: \S|\([^)]*$|\b(?:like|as) \w+$"
)
_THOUSANDS = re.compile(r"(?<= )\d{1,3}(?:,\d{3})+(?![\d,])")


class _Reads(Enum):
    """How one line reads."""

    BARE = auto()  # it has no separator
    CELLS = auto()  # Name a pet,Dog,Cat
    PAIR = auto()  # Name a pet,dog: cells, or a missed space
    LISTED = auto()  # Name a pet, dog, cat, fish
    EITHER = auto()  # Name a city in Ohio, America
    PHRASE = auto()  # Name something cold, wet and green
    SENTENCE = auto()  # Ready, steady, ____
    UNQUOTED = auto()  # Name a big, scary animal,Lion,Bear


def _sentence(head: str, rest: Sequence[str]) -> bool:
    head = head.strip()
    if head.endswith("?"):
        return False
    return bool(
        _UNFINISHED.search(head[-200:])
        or any(_CARRIES_ON.match(part.casefold() if head.isupper() else part) for part in rest)
        or any(has_gap(part) or part.rstrip().endswith("?") for part in rest)
    )


def _reads(line: str, separator: str) -> _Reads:
    head, *rest = _THOUSANDS.sub("0", line).strip().split(separator, 30)
    if not rest:
        return _Reads.BARE
    spaced = [part[:1].isspace() for part in rest]
    if not head or not rest[-1].strip() or head[-1] in '"?' or head[-1].isspace() or head.isdigit():
        return _Reads.SENTENCE if head[-1:] == '"' and all(spaced) and _sentence(head, rest) else _Reads.CELLS
    if not all(spaced):
        if spaced[0] and _runs_on(head, rest):
            return _Reads.UNQUOTED
        if not sounds_like_a_question(head) and sounds_like_a_question(rest[-1]):
            return _Reads.PAIR
        return _Reads.PAIR if len(rest) == 1 and rest[0][0].islower() else _Reads.CELLS
    if _sentence(head, rest):
        return _Reads.SENTENCE
    parts = [part.strip() for part in rest]
    capitals = all(part[:1].isupper() for part in parts) and not head.isupper()
    if len(parts) > 2 or (len(parts) == 2 and (capitals or separator == ";")):
        return _Reads.LISTED
    wordy = (len(parts[-1].split()) > len(parts) and not capitals) or len(parts[-1]) > LONGEST_ANSWER
    return _Reads.PHRASE if wordy else _Reads.EITHER


def _runs_on(head: str, rest: Sequence[str]) -> bool:
    """Whether the question goes on past its first separator, in a row whose other cells have no space."""
    if rest[-1][:1].isspace():
        return False
    return _sentence(head, rest[:1]) or (rest[0].strip()[:1].islower() and rest[-1][:1].isupper())


def refuse_unquoted(lines: Sequence[tuple[int, str]], separator: str) -> None:
    """Under a header there is no doubt that there are cells, but a question may still be cut in two."""
    for row, line in lines:
        if f"{separator} " in line and _reads(line, separator) is _Reads.UNQUOTED:
            raise _unclear((row, line), _NAMES[separator])


def splits(lines: Sequence[tuple[int, str]], separator: str, csv: bool) -> tuple[bool, list[str]]:
    """Whether the separator parts cells, and any note on that. Quoted cells must already be masked."""
    found: defaultdict[_Reads, list[tuple[int, str]]] = defaultdict(list)
    for row, line in lines:
        found[_reads(line, separator)].append((row, line))
    name = _NAMES[separator]
    sure = len(found[_Reads.CELLS]) + len(found[_Reads.UNQUOTED])
    pairs, listed, either = found[_Reads.PAIR], found[_Reads.LISTED], found[_Reads.EITHER]
    sentences = found[_Reads.SENTENCE] + found[_Reads.UNQUOTED]
    words = len(found[_Reads.BARE]) + len(found[_Reads.PHRASE]) + len(sentences)
    if not sure and not pairs and 0 < len(listed) < words:
        return False, [f"Row {row}: each {name} is read as part of the question" for row, _ in listed]
    if sure or listed or (pairs and (csv or len(pairs) >= words)):
        if sentences:
            raise _unclear(min(sentences), name)
        return True, []
    if pairs:
        raise _unclear(pairs[0], name)
    if either and not words and (csv or len(either) > 2):
        return True, []
    if either and not sentences and len(either) > words:
        raise _unclear(either[0], name)
    return False, [f"Row {row}: each {name} is read as part of the question" for row, _ in either[:1]]


def _unclear(line: tuple[int, str], name: str) -> Fault:
    return Fault(
        line[0],
        f"a {name} in {quoted(line[1].strip())} may be part of the question or start an answer, so put the "
        f"question in quotation marks, with a {name} before each answer",
    )
