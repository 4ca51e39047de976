"""Finds the questions in a table: below its titles and header, and beside its numbers and notes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.match_game.decks.columns import Plan, plan_for
from game.match_game.decks.deck import FORMAT, NO_RIGHT_ANSWERS, Columns, Doubt, Fault, Role, Sample, quoted
from game.match_game.decks.doubts import doubt_changes, doubt_columns, doubt_words
from game.match_game.decks.entries import entries_by, with_lists_parted
from game.match_game.decks.headings import header_signs, heads_answers, is_named_header
from game.match_game.decks.listed import with_answers_beside
from game.match_game.decks.marks import without_answer_marks, without_list_marks
from game.match_game.decks.question_column import question_column
from game.match_game.decks.rows import MOST_CELLS, TOP_ROWS, Entry, Remarks, Row
from game.match_game.decks.shapes import asks, most, spread
from game.match_game.decks.titles import count_titles, section_titles
from game.match_game.decks.wording import is_comment

_FORMAT = re.compile(r"#? ?couch match deck\W*format\W*(\w*)", re.IGNORECASE)
_RULE = re.compile(r"[-=*~#+ ]{3,}|#+|:?-+:?|```\w*")
_GUARD = re.compile(r"^'(?='*[-=+@#\[])")
_SAMPLE_ROWS = 8


@dataclass(frozen=True)
class Table:
    """The rows that hold questions, and what each column seems to be."""

    headings: dict[int, str]
    rows: Sequence[Row]
    plan: Plan
    listed: bool = False  # the answers stood under their questions

    @property
    def width(self) -> int:
        last = max((max(row.cells) for row in self.rows), default=0)
        return min(max(last, self.plan.question) + 1, MOST_CELLS)

    @property
    def sample(self) -> Sample:
        top, width = [self.headings, *(row.cells for row in self.rows[:_SAMPLE_ROWS])], self.width
        return tuple(tuple(cells.get(column, "") for column in range(width)) for cells in top if cells)

    @property
    def columns(self) -> Columns:
        ignored = {*self.plan.ignored, *(c for c in range(self.plan.question) if c not in self.headings)}
        roles = dict.fromkeys(ignored, Role.IGNORED) | {self.plan.question: Role.QUESTION}
        return tuple(roles.get(column, Role.ANSWER) for column in range(self.width))


def holds_questions(rows: Sequence[Row]) -> bool:
    """Whether a sheet is one of questions, and not a cover or notes."""
    top = [row for row in rows if not is_comment(row.first)][:TOP_ROWS]
    asking = most(any(map(asks, list(row.cells.values())[:3])) for row in top)
    return asking or any(is_named_header(row.cells) for row in top) or _header_by_shape(top)[1] > 1


def table_in(rows: Sequence[Row], name: str, workbook: bool, remarks: Remarks) -> Table:
    """The table in the rows of a deck of this name."""
    formatted = {row.number for row in rows if _says_format(row)}
    rows = [row for row in rows if row.number not in formatted and not _is_decoration(row)]
    if formatted and not workbook:
        rows = [_unguarded(row) for row in rows]
    rows = _without_unused_rows(rows)
    beside = with_answers_beside(rows, remarks)
    headings, titles, body = _top_and_body(beside or rows, name, remarks)
    titles = [*titles, *section_titles(body)]
    for row in titles:
        remarks.guess(f"Row {row.number} is taken for a title and left out: {quoted(row.first)}")
    skipped = {row.number for row in titles}
    body = [row for row in body if row.number not in skipped]
    _refuse_questions_across(body)
    named = all(map(heads_answers, headings.values())) and len(headings) > 1
    if named and not any(row.start not in headings or asks(row.first) for row in body):
        raise Fault(None, "every column is headed as answers, so add a column of questions")
    return Table(headings, body, Plan(0) if beside else plan_for(body, headings), listed=bool(beside))


def _without_unused_rows(rows: Sequence[Row]) -> list[Row]:
    """A quiz site's template numbers all of its rows under "Question #", filled in or not."""
    header = next((row.cells for row in rows[:TOP_ROWS] if is_named_header(row.cells)), {})
    if not header.get(0, "").endswith("#"):
        return list(rows)
    asides = {column for column, heading in header.items() if not heads_answers(heading)}
    return [row for row in rows if not all(c in asides and cell.isdigit() for c, cell in row.cells.items())]


def entries_in(table: Table, chosen: Columns | None, remarks: Remarks) -> list[Entry]:
    """The table's questions, by its own plan or by the columns that a parent chose."""
    plan = table.plan
    if chosen and chosen != table.columns:
        # Columns that were added since the choice are judged as usual.
        ignored = {column for column, role in enumerate(chosen) if role is Role.IGNORED}
        plan = Plan(chosen.index(Role.QUESTION), ignored | {c for c in plan.ignored if c >= len(chosen)})
    doubt_columns(plan, table.rows, table.headings, remarks)
    _note_columns(table, plan, remarks)
    as_found = entries_by(plan, table.rows, table.headings, remarks)
    named = [heading for heading in table.headings.values() if heads_answers(heading)]
    promised = len(named) == 1 and "answers" in named[0].casefold()
    parted = with_lists_parted(as_found, promised)
    entries = without_answer_marks(without_list_marks(parted), table.listed, remarks)
    doubt_changes(parted if promised else as_found, entries, remarks)
    doubt_words(entries, len(table.headings) > 1, remarks)
    if chosen:
        remarks.doubts.pop(Doubt.COLUMNS, None)
    return entries


def _note_columns(table: Table, plan: Plan, remarks: Remarks) -> None:
    firsts = {c: cell for row in reversed(spread(table.rows)) for c, cell in row.cells.items()}
    names = [quoted(table.headings.get(c, firsts[c])) for c in sorted(plan.ignored) if c in firsts]
    if names := list(dict.fromkeys(names)):
        which = ", ".join(names[:6]) + (f" and {len(names) - 6} more" if len(names) > 6 else "")
        columns, are = ("columns", "are") if len(names) > 1 else ("column", "is")
        why = f". {NO_RIGHT_ANSWERS}" if plan.keyed else ""
        remarks.note(f"The {columns} {'' if table.headings else 'starting '}{which} {are} left out{why}")


def _says_format(row: Row) -> bool:
    # Its comma may or may not have split the line.
    if "couch" not in row.first[:10].casefold() or not (line := _FORMAT.match(" ".join(row.cells.values()))):
        return False
    if line[1] != str(FORMAT):
        cause = f"it is in format {quoted(line[1])}, and this game reads format {FORMAT}, so update it"
        raise Fault(row.number, cause)
    return True


def _unguarded(row: Row) -> Row:
    """The editor puts an apostrophe before text that a spreadsheet would take for a formula."""
    if not any(cell[0] == "'" for cell in row.cells.values()):
        return row
    return Row(row.number, {column: _GUARD.sub("", cell) for column, cell in row.cells.items()})


def _is_decoration(row: Row) -> bool:
    return is_comment(row.first) or all(map(_RULE.fullmatch, row.cells.values()))


def _top_and_body(
    rows: Sequence[Row], name: str, remarks: Remarks
) -> tuple[dict[int, str], Sequence[Row], Sequence[Row]]:
    """The headings, the titles worth a note, and the rows below."""
    place = _header_by_name(rows)
    if place is None or len(rows[place].cells) == 1:
        shaped, signs = _header_by_shape(rows)
        if signs and (place is None or signs > 1):
            place = shaped
            remarks.guess(f"Row {rows[place].number} is taken for a header: {quoted(rows[place].first)}")
    if place is None:
        titles = count_titles(rows, name)
        return {}, rows[:titles], rows[titles:]
    header, heading = rows[place], rows[place].first.casefold()
    body = [
        row
        for row in rows[place + 1 :]
        if not (row.first.casefold() == heading and (row.cells == header.cells or is_named_header(row.cells)))
    ]
    return header.cells, [row for row in rows[:place] if asks(row.first) or len(row.cells) > 2], body


def _header_by_name(rows: Sequence[Row]) -> int | None:
    """The last header above the questions, since a title may itself be "Questions"."""
    found, asking = None, 0
    for place, row in enumerate(rows[:TOP_ROWS]):
        if is_named_header(row.cells):
            found = place
            if len(row.cells) > 1:
                break
        # One title may sound like a question, but it has no answers.
        elif asks(row.first) and (asking := asking + len(row.cells)) > 1:
            break
    return found


def _header_by_shape(rows: Sequence[Row]) -> tuple[int, int]:
    """The place of the likeliest header, down to the first full row, and how many signs of one it shows."""
    full = 3 if most(len(row.cells) > 2 for row in rows[:50]) else 2
    best = 0, 0
    for place, row in enumerate(rows[:TOP_ROWS]):
        if len(row.cells) > 1:
            below = spread(rows[place + 1 :])
            if (signs := header_signs(row, below, question_column(below)[0])) >= best[1]:
                best = place, signs
        if len(row.cells) >= full or asks(row.first):
            break
    return best


def _refuse_questions_across(rows: Sequence[Row]) -> None:
    across = len(rows) > 1 and len(rows[0].cells) > 1 and all(map(asks, rows[0].cells.values()))
    if across and not any(asks(row.first) for row in rows[1:TOP_ROWS]):
        raise Fault(rows[0].number, "the questions run across the top, so give each its own row")
