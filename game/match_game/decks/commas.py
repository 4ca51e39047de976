"""Tells a comma in a sentence from one between cells. Programs put no space after theirs."""

import re
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto

from game.match_game.decks.picture_tag import untagged
from game.match_game.decks.rows import Remarks
from game.match_game.decks.shapes import most, word_count
from game.match_game.decks.wording import has_gap
from game.rules.match_game.writing import LONGEST_ANSWER

_NAMES = {",": "comma", ";": "semicolon"}
_THOUSANDS = re.compile(r"(?<= )\d{1,3}(?:,\d{3})+(?![\d,])|(?<=[£$€¥])\d{1,3}(?:,\d{3})+(?!\d)")
_BIG_NUMBER = re.compile(r"[^,]*(?:[£$€¥]\d{1,3}(?:,\d{3})+(?!\d)| \d{1,3}(?:,\d{3})+(?=[ ?.!]))")
_ENDS_SPEECH = re.compile(r"""([,;])[”’"'»](?= |$)""")
_UNFINISHED = re.compile(r"[:?] \S|\([^)]*$| [-–=] ")  # "Pick one: red", "Name a pet (dog"
_CARRIES_ON = re.compile(
    r"(?:and|or|but|not|so|then|like|such|except|which|who|that|if|with|name) |(?:please|too|etc)\W*$"
)
_ALL_CELLS = 1000


class _Reads(Enum):
    CELLS = auto()  # Name a pet,Dog,Cat
    PAIR = auto()  # Name a pet,dog: cells, or a missed space
    LISTED = auto()  # Name a pet, dog, cat, fish
    EITHER = auto()  # Name a city in Ohio, America
    PHRASE = auto()  # Name a big, scary animal
    SENTENCE = auto()  # Ready, steady, ____
    UNQUOTED = auto()  # Name a big, scary animal,Lion,Bear
    BARE = auto()


def _reads(line: str, separator: str) -> _Reads:
    line = _ENDS_SPEECH.sub(r"\1", _THOUSANDS.sub("0", untagged(line).text))
    head, *rest = line.strip().split(separator, 30)
    if not rest:
        return _Reads.BARE
    parts, spaced = [part.strip() for part in rest], [part[:1].isspace() for part in rest]
    goes_on = any(has_gap(part) or part.endswith("?") for part in parts) if spaced[0] else False
    if head[-1:] == '"' and all(spaced) and goes_on:
        return _Reads.SENTENCE
    if not head or head[-1] in '"?' or head[-1].isspace() or head.isdigit():
        return _Reads.CELLS
    lower = parts[0][:1].islower()
    goes_on = goes_on or (spaced[0] and any(map(_CARRIES_ON.match, parts[: None if all(spaced) else 1])))
    if not all(spaced):
        if spaced[0] and not spaced[-1] and (goes_on or (lower and parts[-1][:1].isupper())):
            return _Reads.UNQUOTED
        return _Reads.PAIR if len(rest) == 1 and lower else _Reads.CELLS
    if goes_on or _UNFINISHED.search(head[-200:]):
        return _Reads.SENTENCE
    if parts[0].islower() and len(parts) > 2 and all(part[:1].isupper() for part in parts[1:]):
        return _Reads.UNQUOTED
    capitals = all(part[:1].isupper() for part in parts) and not head.isupper()
    if len(parts) > 2 or (len(parts) == 2 and (capitals or separator == ";")):
        return _Reads.LISTED
    wordy = (word_count(parts[-1]) > len(parts) and not capitals) or len(parts[-1]) > LONGEST_ANSWER
    return _Reads.PHRASE if wordy else _Reads.EITHER


def _question_cells(line: str, separator: str) -> int:
    """How many cells an unquoted question was cut into."""
    rest = line.split(separator, 30)[1:]
    return next((place for place, part in enumerate(rest, 1) if not part[:1].isspace()), 2)


def sentences(
    lines: Sequence[tuple[int, str]], separator: str, csv: bool, headed: bool, remarks: Remarks
) -> dict[int, int] | None:
    """For each row whose question holds a separator, how many cells it spans. None for a plain list."""
    found: defaultdict[_Reads, list[int]] = defaultdict(list)
    for row, line in lines:
        found[_reads(line, separator)].append(row)
    cells, pairs, listed, either, phrases, worded, unquoted, bare = (found[reads] for reads in _Reads)
    whole, name, text = len(bare) + len(phrases) + len(worded), _NAMES[separator], dict(lines)
    tight = cells or (pairs and (csv or len(pairs) >= whole))
    spaced = (listed and len(listed) >= whole) or (either and not whole and (csv or len(either) > 2))
    if not (headed or tight or spaced or unquoted):
        if unsure := pairs + listed + either:
            remarks.guess(f"Each {name} in row {min(unsure)} is read as part of the question")
        return None

    def goes_on_small(row: int) -> bool:
        return text[row].partition(separator)[2].lstrip()[:1].islower()

    # Where answers start with a capital and no space, a small letter after a space is no answer.
    if len(cells) >= len(listed + either) and cells and not most(map(goes_on_small, cells)):
        worded += filter(goes_on_small, listed + either + phrases)
    elif not listed and not either and not headed:
        worded += phrases
    spans = dict.fromkeys(worded, _ALL_CELLS) | {
        row: _question_cells(text[row], separator) for row in unquoted
    }
    if spans:
        remarks.guess(f"A {name} with a space after it in row {min(spans)} is read as part of the question")
    if odd := {*either, *phrases, *(listed if len(cells) >= len(listed + either) else ())} - spans.keys():
        remarks.guess(f"A {name} with a space after it in row {min(odd)} is read as the start of an answer")
    numbers = ((row, _BIG_NUMBER.match(line)) for row, line in lines if separator == ",")
    return {row: number[0].count(",") + 1 for row, number in numbers if number} | spans
