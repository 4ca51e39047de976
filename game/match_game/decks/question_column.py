"""Finds the column that holds the questions, where no heading says."""

import re
from collections import defaultdict
from collections.abc import Sequence

from game.match_game.decks.rows import Row
from game.match_game.decks.shapes import asks, is_code, mean, most, spread, word_count

_ID = re.compile(r"(?:[^\W\d]{0,8}|question |no\. )[-_ ]?\d+[.):]?|[\da-f-]{8,}", re.IGNORECASE)


def is_label(cell: str) -> bool:
    """ "7", "B" or "Q7"."""
    return is_code(cell) or bool(_ID.fullmatch(cell))


def by_column(rows: Sequence[Row]) -> dict[int, list[str]]:
    cells = defaultdict(list)
    for row in rows:
        for column, cell in row.cells.items():
            cells[column].append(cell)
    return dict(sorted(cells.items()))


def question_column(rows: Sequence[Row]) -> tuple[int, bool]:
    """The first column of words, unless a later one holds the sentences. Also whether that is sure."""
    cells = by_column(spread(rows))
    worded = [c for c, texts in cells.items() if not most(map(is_label, texts))]
    if not worded:
        return min(cells, default=0), True
    first = worded[0]
    if most(map(asks, cells[first])):
        return first, True
    filled = [column for column in worded if 2 * len(cells[column]) >= len(cells[first])]
    if asking := [column for column in filled if most(map(asks, cells[column]))]:
        return asking[0], asking[0] < max(cells) or asking[0] - first < 2
    length = {column: mean(map(len, cells[column])) for column in filled}
    longest = max(length, key=length.__getitem__)
    if (
        len(rows) > 1
        and mean(map(word_count, cells[longest])) >= 2.5
        and length[longest] > 1.5 * length[first]
    ):
        repeats = 1.5 * len(set(cells[first])) <= len(set(cells[longest]))
        if repeats or mean(map(word_count, cells[first])) < 1.5:
            return longest, repeats and longest < max(cells)
    # Single words in every column may be answers whose questions were lost.
    return first, len(rows) < 4 or len(filled) < 2 or mean(map(word_count, cells[first])) > 1.2
