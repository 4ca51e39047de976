"""Finds the questions in a table: below its titles and header, and beside its numbers and notes."""

import re
from collections import Counter
from collections.abc import Sequence

from game.match_game.decks.deck import FORMAT, Fault, quoted
from game.match_game.decks.headings import Header, header_in
from game.match_game.decks.rows import Entry, Row
from game.match_game.decks.shapes import refuse_misplaced_answers, refuse_misplaced_questions
from game.match_game.decks.wording import is_comment, sounds_like_a_question, whole_number

TOP_ROWS = 12  # where titles and a header are looked for

_FORMAT = re.compile(r"#? ?couch match deck\W*format\W*(\w*)", re.IGNORECASE)
_NUMBERING = re.compile(r"(?:#|q|question|no\.?)? ?\(?\d+[.):]?|[-*•·]", re.IGNORECASE)
_LIST_MARK = re.compile(
    r"(?:q?\d+[.):] |\(\d+\) |\d+[.)](?=[^\W\d])|\d+ [-–] (?=[^\W\d])|[-*•·–] )", re.IGNORECASE
)
_TITLE = re.compile(
    r"\b(?:quiz|questions|prompts|decks?|edition|match game|couch match|games? night|(?:made|written) by"
    r"|(?:class|year|grade|round|week|sheet|table|page) ?\d\w*|exported|generated|created|20\d\d)\b|^by |:$",
    re.IGNORECASE,
)
_SECTION = re.compile(r"(?:round|part|section|week|level) \d+(?:(?::| [-–]) \w+(?: \w+)?|:)?", re.IGNORECASE)
_SMALL_WORDS = ("a", "and", "at", "for", "in", "of", "on", "the", "to", "with")
_RULE = re.compile(r"[-=*~ ]{3,}")


def holds_questions(rows: Sequence[Row]) -> bool:
    """Whether a sheet is one of questions, and not a cover or notes."""
    top = [row for row in rows if not is_comment(row.first)][:TOP_ROWS]
    asking = sum(any(map(sounds_like_a_question, list(row.cells.values())[:2])) for row in top)
    return any(header_in(row.cells) for row in top) or 2 * asking > len(top)


def entries_in(rows: Sequence[Row], name: str) -> tuple[list[Entry], list[str]]:
    """The questions of a table in a deck of this name, and notes on what was left out."""
    rows = [row for row in rows if not _says_format(row) and not _is_decoration(row)]
    place, header = _find_header(rows)
    if header:
        doubtful = [row for row in rows[:place] if sounds_like_a_question(row.first) or len(row.cells) > 2]
        heading, body = rows[place].first.casefold(), rows[place + 1 :]
        body = [row for row in body if not (row.first.casefold() == heading and header_in(row.cells))]
    else:
        titles = _count_titles(rows, name)
        doubtful, body = rows[:titles], rows[titles:]
    sections = _section_titles(body)
    doubtful = [*doubtful, *(row for row in body if row.number in sections)]
    body = [row for row in body if row.number not in sections]
    notes = [f"Row {row.number} is taken for a title and left out: {quoted(row.first)}" for row in doubtful]
    if header:
        notes += [
            f"The column {quoted(heading)} is left out" for heading in dict.fromkeys(header.asides.values())
        ]
        entries = _under_header(body, header)
    else:
        entries = _without_header(body)
    refuse_misplaced_answers(entries)
    return _without_list_marks(_with_lists_parted(entries, bool(header and header.one_cell))), notes


def _says_format(row: Row) -> bool:
    # Its comma may or may not have split the line.
    if "couch" not in row.first[:10].casefold() or not (line := _FORMAT.match(" ".join(row.cells.values()))):
        return False
    if line[1] != str(FORMAT):
        cause = f"it is in format {quoted(line[1])}, and this game reads format {FORMAT}, so update it"
        raise Fault(row.number, cause)
    return True


def _is_decoration(row: Row) -> bool:
    return is_comment(row.first) or all(map(_RULE.fullmatch, row.cells.values()))


def _find_header(rows: Sequence[Row]) -> tuple[int, Header | None]:
    """The last header above the questions, since a title may itself be "Questions"."""
    found: tuple[int, Header | None] = (0, None)
    asking = 0
    for place, row in enumerate(rows[:TOP_ROWS]):
        if header := header_in(row.cells):
            found = place, header
            if len(row.cells) > 1:
                break
        elif sounds_like_a_question(row.first):
            # One title may sound like a question, but it has no answers.
            asking += len(row.cells)
            if asking > 1:
                break
    return found


def _count_titles(rows: Sequence[Row], name: str) -> int:
    """How many of the top rows are titles, where no header marks their end."""
    top = 0
    while top < min(len(rows) - 1, 4) and _may_be_title(rows[top]):
        top += 1
    below = rows[top : top + 50]
    if not top or _may_be_title(below[0]):
        return int(top > 0 and _is_named_as_title(rows[0], name))
    answered = 2 * sum(len(row.cells) > 1 for row in below) > len(below)
    set_apart = below[0].number > rows[top - 1].number + 1 and (
        len(below) == 1 or below[1].number == below[0].number + 1
    )
    if set_apart or (answered and top == 1 and len(rows[0].cells) == 1):
        return top
    titles = next(
        (
            place
            for place, row in enumerate(rows[:top])
            if not (
                _is_named_as_title(row, name) or (top == 1 and _looks_like_a_title(row.first, below[0].first))
            )
        ),
        top,
    )
    if titles and answered:
        return top
    odd_one = top == titles + 1 and len(below) > 2 and len(rows[titles].cells) == 1
    if odd_one and all(sounds_like_a_question(row.first) for row in below):
        raise Fault(
            rows[titles].number,
            f"{quoted(rows[titles].first)} may be a title or a question, so put a row that says "
            '"Question" just above the first question',
        )
    return titles


def _looks_like_a_title(text: str, neighbour: str) -> bool:
    """One word, or Capitals Like These, beside a row that is not written so."""

    def capitalised(words: str) -> bool:
        return not any(word[0].islower() and word not in _SMALL_WORDS for word in words.split())

    return capitalised(text) and (sounds_like_a_question(neighbour) or not capitalised(neighbour))


def _section_titles(rows: Sequence[Row]) -> set[int]:
    """The numbers of rows such as "Round 2", or "Food" between an empty row and a run of questions."""
    found = {row.number for row in rows if len(row.cells) == 1 and _SECTION.fullmatch(row.first)}
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        set_apart = above.number + 1 < row.number == below.number - 1
        lone = set_apart and len(row.cells) == 1 and _may_be_title(row)
        if lone and _looks_like_a_title(row.first, above.first) and sounds_like_a_question(below.first):
            found.add(row.number)
    return found


def _may_be_title(row: Row) -> bool:
    cells = list(row.cells.values())
    if any(map(sounds_like_a_question, cells)) or _LIST_MARK.match(row.first):
        return False
    return len(cells) == 1 or (len(cells) == 2 and bool(_TITLE.search(" ".join(cells))))


def _is_named_as_title(row: Row, name: str) -> bool:
    return row.first.casefold() == name.casefold() or bool(_TITLE.search(" ".join(row.cells.values())))


def _under_header(rows: Sequence[Row], header: Header) -> list[Entry]:
    skipped = {header.question, *header.numbers, *header.asides}
    entries = []
    for row in rows:
        columns = [
            column
            for column in row.cells
            if column not in skipped and (column > header.question or column in header.answers)
        ]
        if all(column in header.answers for column in columns):
            columns.sort(key=header.answers.__getitem__)
        answers = [row.cells[column] for column in columns]
        if header.question in row.cells or answers:
            entries.append(Entry(row.number, row.cells.get(header.question, ""), answers))
        elif sounds_like_a_question(row.first) and row.start not in header.asides:
            raise Fault(row.number, f"{quoted(row.first)} is not in the column of questions")
    return entries


def _with_lists_parted(entries: list[Entry], promised: bool) -> list[Entry]:
    """Some people put all of a question's answers in one cell."""
    if any(len(entry.answers) > 1 for entry in entries):
        return entries
    parted = [Entry(each.row, each.question, _listed("".join(each.answers))) for each in entries]
    lists = [entry.answers for entry in parted if entry.answers]
    return parted if promised or 2 * sum(len(answers) > 2 for answers in lists) >= len(lists) else entries


def _listed(cell: str) -> list[str]:
    parts = re.split("[;|]" if re.search("[;|]", cell) else r"(?<!\d),|,(?!\d{3}\b)", cell)
    return [part.strip() for part in parts if part.strip()]


def _is_numbering(cell: str) -> bool:
    return bool(_NUMBERING.fullmatch(whole_number(cell)))


def _without_header(rows: Sequence[Row]) -> list[Entry]:
    if 2 * sum(_is_numbering(row.first) for row in rows) > len(rows):
        rows = [
            Row(row.number, dict(list(row.cells.items())[1:])) if _is_numbering(row.first) else row
            for row in rows
        ]
        rows = [row for row in rows if row.cells]
    if not rows:
        return []
    refuse_misplaced_questions(rows[:TOP_ROWS])
    starts = Counter(row.start for row in rows)
    column = min(starts, key=lambda start: (-starts[start], start))
    entries = []
    for row in rows:
        cells = list(row.cells.values())
        asked = row.start <= column or sounds_like_a_question(row.first)
        entries.append(Entry(row.number, cells[0], cells[1:]) if asked else Entry(row.number, "", cells))
    return entries


def _without_list_marks(entries: list[Entry]) -> list[Entry]:
    marks = [_LIST_MARK.match(entry.question) for entry in entries]
    if 2 * sum(map(bool, marks)) <= len(entries):
        return entries
    return [
        Entry(entry.row, entry.question[mark.end() :], entry.answers) if mark else entry
        for entry, mark in zip(entries, marks, strict=True)
    ]
