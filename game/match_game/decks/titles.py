"""Finds the rows that only name what follows: a title at the top, or the heading of a section."""

import re
from collections.abc import Sequence

from game.match_game.decks.marks import LIST_MARK
from game.match_game.decks.rows import Row
from game.match_game.decks.shapes import asks, most

_TITLE = re.compile(
    r"\b(?:quiz|questions|prompts|decks?|edition|match game|games? night|exported|created|20\d\d)\b"
    r"|^(?:\w+ )?by |^\w+ \d\w*$|:$",
    re.IGNORECASE,
)
_SECTION = re.compile(r"(?:round|part|section|week|level) \d+(?:(?::| [-–]) \w+(?: \w+)?|:)?", re.IGNORECASE)


def count_titles(rows: Sequence[Row], name: str) -> int:
    """How many of the top rows are titles, where no header marks their end."""

    def named(row: Row) -> bool:
        return row.first.casefold() == name.casefold() or _says_title(row)

    top = 0
    while top < min(len(rows) - 1, 4) and _may_be_title(rows[top]):
        top += 1
    below = rows[top : top + 50]
    if top and below[0].start > rows[top - 1].start and any(row.start < below[0].start for row in below):
        return top - 1  # the last of them has answers set in under it
    if not top or _may_be_title(below[0]):
        return int(top > 0 and named(rows[0]) and not most(map(_says_title, rows[1:50])))
    set_apart = below[0].number > rows[top - 1].number + 1 and (
        len(below) == 1 or below[1].number == below[0].number + 1
    )
    titles = next((place for place, row in enumerate(rows[:top]) if not named(row)), top)
    answered = most(len(row.cells) > 1 for row in below)
    odd_one = top == titles + 1 and len(below) > 2 and all(asks(row.first) for row in below)
    in_capitals = top == 1 and _stands_out(rows[0].first, below[0].first)
    return top if set_apart or odd_one or in_capitals or (answered and (titles or top == 1)) else titles


def section_titles(rows: Sequence[Row]) -> list[Row]:
    """Rows such as "Round 2", or "Food" between an empty row and a run of questions."""
    found = {row.number: row for row in rows if len(row.cells) == 1 and _SECTION.fullmatch(row.first)}
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        lone = above.number + 1 < row.number == below.number - 1 and len(row.cells) == 1
        if lone and _may_be_title(row) and _stands_out(row.first, above.first) and asks(below.first):
            found[row.number] = row
    return list(found.values())


def _says_title(row: Row) -> bool:
    return any(map(_TITLE.search, row.cells.values()))


def _may_be_title(row: Row) -> bool:
    if any(map(asks, row.cells.values())) or LIST_MARK.match(row.first):
        return False
    return len(row.cells) == 1 or (len(row.cells) == 2 and _says_title(row))


def _stands_out(text: str, neighbour: str) -> bool:
    """One word, or Capitals Like These, beside a row that is not written so."""

    def capitalised(words: str) -> bool:
        *others, last = words.split()
        return not last[0].islower() and not any(len(word) > 3 and word[0].islower() for word in others)

    return capitalised(text) and (asks(neighbour) or not capitalised(neighbour))
