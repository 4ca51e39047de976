"""Takes each question and its answers from a table whose columns are known."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise

from game.match_game.decks.columns import Plan
from game.match_game.decks.deck import Doubt, quoted
from game.match_game.decks.headings import heads_answers
from game.match_game.decks.rows import Entry, Remarks, Row
from game.match_game.decks.shapes import asks, falling, is_code, most, spread

_THEN_ANSWERS = re.compile(r"(.+?)(?::|(?<=\?)| [-–=]) ([^,]+(?:, (?:(?!\bor )[^,?_]){1,24}){2,})")
_THEN_OPTIONS = re.compile(r"(.+?) (\(?a\) .+ \(?b\) .+)", re.IGNORECASE)
_PRINTED = ("['", '["')  # how a program starts a list


def entries_by(plan: Plan, rows: Sequence[Row], headings: dict[int, str], remarks: Remarks) -> list[Entry]:
    skipped = {plan.question, *plan.ignored}
    ranks = {
        column: int(rank[0])
        for column, heading in headings.items()
        if heads_answers(heading) and (rank := re.search(r"\d{1,4}", heading))
    }
    entries = []
    for row in rows:
        cells = row.cells
        if row.start != plan.question and _is_shifted(row, plan, headings):
            remarks.doubt(Doubt.LAYOUT, f"The question in row {row.number} is not in line with the others")
            cells = {column - row.start + plan.question: cell for column, cell in cells.items()}
        left_out = skipped - plan.points if plan.points and _has_no_points(cells, plan) else skipped
        columns = [column for column in cells if column not in left_out]
        if ranks and all(column in ranks for column in columns):
            columns.sort(key=ranks.__getitem__)
        if columns or plan.question in cells:
            entries.append(Entry(row.number, cells.get(plan.question, ""), [cells[c] for c in columns]))
        elif not all(map(is_code, cells.values())):
            remarks.fault(row.number, f"{quoted(row.first)} is not in the column of questions")
    return _with_runs_joined(entries, remarks)


def _is_shifted(row: Row, plan: Plan, headings: dict[int, str]) -> bool:
    """Whether the row's question was typed a cell early or late."""
    if headings or not asks(row.first) or asks(row.cells.get(plan.question, "")):
        return False
    return plan.question not in row.cells or row.start < plan.question


def _has_no_points(cells: dict[int, str], plan: Plan) -> bool:
    scores = [cell for column, cell in cells.items() if column in plan.points]
    numbers = all(is_code(cell) for column, cell in cells.items() if column > plan.question)
    return not any(map(is_code, scores)) or (
        numbers and not falling(scores) and all(map(str.isdigit, scores))
    )


def _with_runs_joined(entries: list[Entry], remarks: Remarks) -> list[Entry]:
    """One answer a row, with the question repeated, left blank or merged."""
    runs = [b.question in ("", a.question) for a, b in pairwise(spread(entries))]
    single = most((len(entry.answers) < 2 for entry in spread(entries)), 0.9) and most(runs, 0.3)
    joined: list[Entry] = entries[:1]
    for above, entry in pairwise(entries):
        last = joined[-1]
        next_row = not entry.question and entry.row == above.row + 1 and (single or not above.answers)
        if last.question and (next_row or (single and entry.question == last.question)):
            last.answers.extend(entry.answers)
        else:
            joined.append(entry)
    if len(joined) < len(entries):
        remarks.guess("The rows under each question are read as more of its answers")
        return [Entry(each.row, each.question, list(dict.fromkeys(each.answers))) for each in joined]
    return joined


def with_lists_parted(entries: list[Entry], promised: bool) -> list[Entry]:
    """Some people put all of a question's answers in one cell, or after the question in its own."""
    if any(cell.startswith(_PRINTED) for entry in spread(entries) for cell in entry.answers):
        return [Entry(each.row, each.question, [*chain(*map(_unprinted, each.answers))]) for each in entries]
    if any(len(entry.answers) > 1 for entry in entries):
        return entries
    if not any(entry.answers for entry in entries):
        return _with_questions_parted(entries)
    parted = [Entry(each.row, each.question, _listed("".join(each.answers))) for each in entries]
    lists = [entry.answers for entry in parted if entry.answers]
    return parted if promised or 2 * sum(len(answers) > 2 for answers in lists) >= len(lists) else entries


def _with_questions_parted(entries: list[Entry]) -> list[Entry]:
    def parted(entry: Entry) -> Entry:
        if len(entry.question) > 500:
            return entry
        if parts := _THEN_OPTIONS.fullmatch(entry.question):
            return Entry(entry.row, parts[1], re.split(r",? (?=\(?[b-hB-H]\) )", parts[2]))
        if len(entries) > 1 and (parts := _THEN_ANSWERS.fullmatch(entry.question)):
            return Entry(entry.row, parts[1], _listed(parts[2]))
        return entry

    return list(map(parted, entries)) if most(parted(each).answers for each in spread(entries)) else entries


def _unprinted(cell: str) -> list[str]:
    if not (cell.startswith(_PRINTED) and cell.endswith("]")):
        return [cell]
    return [part.strip() for part in re.split(r"""['"], ?['"]""", cell[2:-2]) if part.strip()]


def _listed(cell: str) -> list[str]:
    parts = re.split("[;|]" if re.search("[;|]", cell) else r"(?<!\d),|,(?!\d{3}\b)", cell)
    return [part.strip() for part in parts if part.strip()]
