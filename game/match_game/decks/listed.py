"""Reads a list in which each question has its answers on the lines below it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.match_game.decks.deck import NO_RIGHT_ANSWERS
from game.match_game.decks.headings import is_named_header
from game.match_game.decks.marks import OPTION, unstarred
from game.match_game.decks.rows import Remarks, Row
from game.match_game.decks.shapes import asks, is_code, mean, most, spread, word_count
from game.match_game.decks.wording import has_gap
from game.rules.match_game.writing import LONGEST_ANSWER

_LABEL = re.compile(r"([^\W\d_]+(?: [^\W\d_]+)?) ?\d*: (.+)")  # "Q: Name a pet", "Answer: B"
_SCORE = re.compile(r"\d[%)\]]*(?: \w+\)?)?$")
_NUMBERS = re.compile(r"^[A-H^](?= [A-Z])|(?<!\S)[-–(\[]*[\d.,]*[%)\]]*(?!\S)")
_KEY_NOTE = f"The answer key is left out. {NO_RIGHT_ANSWERS}"
_Group = tuple[Row, list[Row]]


def with_answers_beside(rows: Sequence[Row], remarks: Remarks) -> list[Row] | None:
    """A row for each question, with its answers in cells. None if the rows are no such list."""
    if not most((len(_worded(row)) < 2 for row in spread(rows)), 0.4):
        return None
    rows = [row for place, row in enumerate(rows) if place > 3 or not is_named_header(row.cells)]
    tried = [(marked, _grouped(rows, answering)) for marked, answering in _ways_to_tell(rows)]
    if not (ways := [groups for marked, groups in tried if _holds(spread(groups), marked)]):
        return None
    remarks.guess("The lines under each question are read as its answers")
    return _joined(min(ways, key=_strays), remarks)


def _strays(groups: Sequence[_Group]) -> int:
    """How many lines seem to be on the wrong side: a word left as a question, or a question as an answer."""
    words = sum(word_count(_words(head)) < 2 and not _LABEL.match(_line(head)) for head, _ in groups)
    return words + sum(_asks_under(head, row) for head, below in groups for row in below)


def _asks_under(head: Row, row: Row) -> bool:
    """An answer may sound like a question, if it is as short as "Who knows?" or is marked as an answer."""
    if not asks(words := _words(row)):
        return False
    marked = any(shape := _shape(row)) and shape != _shape(head)
    return not (_fits(row) and (word_count(words) < 3 or marked))


def _follows(above: Row, row: Row) -> bool:
    return above.number + 1 == row.number


def _fits(row: Row) -> bool:
    return len(words := _words(row)) <= LONGEST_ANSWER and not has_gap(words)


def _worded(row: Row) -> list[str]:
    return [cell for cell in row.cells.values() if not is_code(cell.strip("*✓ ") or "*")]


def _line(row: Row) -> str:
    return unstarred(" ".join(row.cells.values()))


def _mark(line: str) -> str:
    """The kind of mark that the line starts with."""
    if line[0].isdigit():
        return "1" if re.match(r"\d+[.):]? |\d+[.)]\D", line) else ""
    if (label := _LABEL.match(line)) and label[1].casefold() not in tuple("bcdefgh"):
        return "a" if label[1].casefold() == "a" else label[1].casefold() + ":"
    if option := OPTION.match(line):
        return "-" if not option["place"] else "1" if option["place"].isdigit() else "a"
    return ""


def _ways_to_tell(rows: Sequence[Row]) -> Iterator[tuple[bool, list[bool]]]:
    """Which rows would be answers, surest way first, and whether they are marked as such."""
    lines = [_line(row)[:300] for row in rows]
    marks = [_mark(line) for line in lines]
    for usual, _ in Counter(reversed(marks)).most_common(2):
        if usual:
            yield True, [mark == usual for mark in marks]
    scored = list(map(_has_points, rows))
    if most(scored):
        yield True, scored
    marked = most(marks, 0.9)
    unbroken = [_follows(above, row) for above, row in pairwise(rows)]
    if not all(unbroken):
        yield marked, [False, *unbroken]
    if any(marks):
        yield False, [not mark for mark in marks]
    yield marked, [not (asks(line) or line.endswith((":", "："))) for line in lines]
    yield False, [word_count(line) < 3 for line in lines]


def _grouped(rows: Sequence[Row], answering: list[bool]) -> list[_Group]:
    groups: list[_Group] = []
    begun = False  # what stands above the first question is a title
    for row, answers in zip(rows, answering, strict=True):
        if answers and begun:
            groups[-1][1].append(row)
        else:
            groups.append((row, []))
            begun = begun or not answers
    return groups


def _shape(row: Row) -> tuple[str, bool]:
    return _mark(_line(row)[:300]), _has_points(row)


def _has_points(row: Row) -> bool:
    """ "Who knows? 5" has, and "Name a number under 10" has not."""
    if not _SCORE.search(line := _line(row)[:300]):
        return False
    words = _words(row)
    return not asks(line) or (_fits(row) and (word_count(words) < 3 or words.endswith("?")))


def _words(row: Row) -> str:
    """An answer's line, near enough without its marks and points to be measured."""
    line = _line(row)[:300]
    if marked := OPTION.fullmatch(line) or _LABEL.fullmatch(line):
        line = marked[2]
    return _NUMBERS.sub("", line).strip()


def _holds(groups: Sequence[_Group], marked: bool) -> bool:
    full = [(head, below[:20]) for head, below in groups if below]
    lines = [row for _, below in full for row in below]
    if not most((len(_worded(head)) == 1 and below[0].start <= head.start for head, below in full), 0.8):
        return False
    asking = most(asks(_line(head)) or _line(head).endswith((":", "：")) for head, _ in full)
    if most((asks(_words(row)) for row in lines), 0.4 if asking and len(full) > 1 else 0.2):
        return False
    if most(len(_worded(row)) > 1 or _line(row).count(", ") > 1 for row in lines):
        # All of a question's answers on the next line.
        return asking and len(lines) == len(full) and (marked or len(full) > max(1, len(groups) - 2))
    answers = [_words(row) for row in lines]
    if mean(map(len, answers)) > min(LONGEST_ANSWER, mean(len(_words(head)) for head, _ in full)):
        return False
    words = mean(map(word_count, answers))
    if marked:
        return asking or (words <= 2 and mean(word_count(_words(head)) for head, _ in full) > 1)
    regular = len(full) > 1 and most((len(below) > 1 for _, below in groups), 0.6)
    single_words = most(word_count(answer) < 2 for answer in answers) and len(lines) > len(groups)
    blocks = all(below[-1].number + 1 < head.number for (_, below), (head, _) in pairwise(full) if below)
    return (regular and words <= (2 if blocks else 1.5)) or (
        asking and single_words and most((below for _, below in groups), 0.6)
    )


def _joined(groups: Sequence[_Group], remarks: Remarks) -> list[Row]:
    rows: list[Row] = []
    for head, below in groups:
        if rows and not below and _LABEL.match(_line(head)) and not asks(_line(head)):
            remarks.note(_KEY_NOTE)
            continue
        cells = _worded(head) or [head.first]
        for row in below:
            if row.first.startswith("^ "):  # the right answer, given again
                remarks.note(_KEY_NOTE)
                continue
            label = _LABEL.fullmatch(line := " ".join(row.cells.values()))
            whole = label[2] if label and len(below) == 1 else line
            cells += row.cells.values() if len(_worded(row)) > 1 else [whole]
        rows.append(Row(head.number, dict(enumerate(cells))))
    return rows
