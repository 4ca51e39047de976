"""Tells a comma in a sentence from one between cells. Programs put no space after theirs."""

import re
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto

from game.match_game.decks.rows import Remarks
from game.match_game.decks.shapes import word_count
from game.match_game.decks.wording import has_gap
from game.rules.writing import LONGEST_ANSWER

_NAMES = {",": "comma", ";": "semicolon"}
_THOUSANDS = re.compile(r"(?<= )\d{1,3}(?:,\d{3})+(?![\d,])")
_ENDS_SPEECH = re.compile(r"""([,;])[”’"'»](?= |$)""")
_UNFINISHED = re.compile(r"[:?] \S|\([^)]*$| [-–=] ")  # "Pick one: red", "Name a pet (dog"


class _Reads(Enum):
    CELLS = auto()  # Name a pet,Dog,Cat
    PAIR = auto()  # Name a pet,dog: cells, or a missed space
    LISTED = auto()  # Name a pet, dog, cat, fish
    EITHER = auto()  # Name a city in Ohio, America
    SENTENCE = auto()  # Name something cold, wet and green
    UNQUOTED = auto()  # Name a big, scary animal,Lion,Bear
    BARE = auto()


def _reads(line: str, separator: str) -> _Reads:
    line = _ENDS_SPEECH.sub(r"\1", _THOUSANDS.sub("0", line))
    head, *rest = line.strip().split(separator, 30)
    if not rest:
        return _Reads.BARE
    parts, spaced = [part.strip() for part in rest], [part[:1].isspace() for part in rest]
    goes_on = any(has_gap(part) or part.endswith("?") for part in parts) if spaced[0] else False
    if head[-1:] == '"' and all(spaced) and goes_on:
        return _Reads.SENTENCE
    if not head or head[-1] in '"?' or head[-1].isspace() or head.isdigit():
        return _Reads.CELLS
    if not all(spaced):
        if spaced[0] and not spaced[-1] and (goes_on or (parts[0][:1].islower() and parts[-1][:1].isupper())):
            return _Reads.UNQUOTED
        return _Reads.PAIR if len(rest) == 1 and parts[0][:1].islower() else _Reads.CELLS
    if goes_on or _UNFINISHED.search(head[-200:]):
        return _Reads.SENTENCE
    capitals = all(part[:1].isupper() for part in parts) and not head.isupper()
    if len(parts) > 2 or (len(parts) == 2 and (capitals or separator == ";")):
        return _Reads.LISTED
    wordy = (word_count(parts[-1]) > len(parts) and not capitals) or len(parts[-1]) > LONGEST_ANSWER
    return _Reads.SENTENCE if wordy else _Reads.EITHER


def sentences(
    lines: Sequence[tuple[int, str]], separator: str, csv: bool, headed: bool, remarks: Remarks
) -> set[int] | None:
    """The rows whose spaced separators belong to the question, or None if the file is a plain list."""
    found: defaultdict[_Reads, list[int]] = defaultdict(list)
    for row, line in lines:
        if not headed or f"{separator} " in line:
            found[_reads(line, separator)].append(row)
    cells, pairs, listed, either, worded, unquoted, bare = (found[reads] for reads in _Reads)
    whole, name = len(bare) + len(worded), _NAMES[separator]
    if headed or cells or unquoted or (pairs and (csv or len(pairs) >= whole)):
        kept = unquoted if headed and len(listed) + len(either) > len(worded) else unquoted + worded
    elif (listed and len(listed) >= whole) or (either and not whole and (csv or len(either) > 2)):
        kept = worded
    else:
        unsure = sorted(pairs + listed + either)
        remarks.about_rows(unsure, f"each {name} is read as part of the question")
        if len(unsure) > whole:
            remarks.doubt(f"A {name} may start an answer. If so, put no space after it")
        return None
    remarks.about_rows(sorted(kept), f"a {name} with a space after it is read as part of the question")
    return set(kept)
