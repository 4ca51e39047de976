"""Judges from the shape of whole columns which of them hold no answers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from game.match_game.decks.headings import heads_an_aside, heads_answers, heads_questions, series_in
from game.match_game.decks.question_column import by_column, question_column
from game.match_game.decks.rows import Row
from game.match_game.decks.shapes import falling, is_code, mean, most, number_in, spread
from game.rules.match_game.writing import LONGEST_ANSWER

_NEARLY_ALL = 0.85


@dataclass
class Plan:
    """Every column that is not named here holds answers."""

    question: int
    ignored: set[int] = field(default_factory=set)
    points: set[int] = field(default_factory=set)  # those of the ignored that alternate with answers
    keyed: bool = False  # one of the ignored says which answer is right
    unsure: set[int] = field(default_factory=set)  # their shapes could be taken either way


def plan_for(rows: Sequence[Row], headings: dict[int, str]) -> Plan:
    named = [column for column, heading in headings.items() if heads_questions(heading)]
    named.sort(key=lambda column: headings[column].endswith("#"))  # "Question #" only numbers them
    question, sure = (named[0], True) if named else question_column(rows)
    plan = Plan(question, unsure=set() if sure else {question})
    everywhere = {column for row in rows for column in row.cells} | set(headings)
    for column in everywhere - {question}:
        heading = headings.get(column, "")
        if heads_an_aside(heading) or (column < question and not heads_answers(heading)):
            plan.ignored.add(column)
    _Judging(spread(rows), headings, plan, max(everywhere, default=0)).run()
    _judge_extra_cells(rows, headings, plan)
    return plan


def _judge_extra_cells(rows: Sequence[Row], headings: dict[int, str], plan: Plan) -> None:
    """A lone cell that stands out past the edge of a regular table may be somebody's remark."""
    ends = Counter(max(row.cells) for row in rows)
    if len(rows) < 3:
        return
    edge, level = ends.most_common(1)[0]
    regular = level > 2 and sum(count for end, count in ends.items() if end < edge) <= len(rows) // 10
    if len(headings) > 2:
        edge, regular = max(headings), True
    beyond = [row for row in rows if max(row.cells) > edge]
    if edge <= plan.question or len(beyond) > max(1, len(rows) // 10):
        return
    for row in beyond:
        *before, column = row.cells
        lone = before and before[-1] <= edge and column not in plan.ignored
        if lone and (regular or edge in plan.ignored or column > edge + 1):
            plan.unsure.add(column)
            if edge in plan.ignored:
                plan.ignored.add(column)


class _Judging:
    """Finds the columns of points, keys and remarks among those that could hold answers."""

    def __init__(self, rows: Sequence[Row], headings: dict[int, str], plan: Plan, last: int) -> None:
        self._rows, self._headings, self._plan, self._last = rows, headings, plan, last
        self._cells = by_column(rows)
        self._series = self._answer_series()

    def run(self) -> None:
        if self._series:
            self._beside_the_series()
        if self._one_answer_a_row():
            self._codes_among_words()
            self._beside_the_one_answer()
        else:
            self._alternating_points()
            self._codes_among_words()
            self._repeats_and_remarks()
            self._plan.keyed = any(map(self._is_key, self._plan.ignored - self._plan.points))

    @property
    def _open(self) -> list[int]:
        return [c for c in self._cells if c != self._plan.question and c not in self._plan.ignored]

    def _answers(self) -> list[dict[int, str]]:
        columns = set(self._open)
        return [{c: cell for c, cell in row.cells.items() if c in columns} for row in self._rows]

    def _leave_out(self, column: int, sure: bool = True) -> None:
        self._plan.ignored.add(column)
        if not sure:
            self._plan.unsure.add(column)

    def _worded(self, columns: Sequence[int]) -> float:
        return mean(not is_code(cell) for column in columns for cell in self._cells.get(column, ()))

    def _answer_series(self) -> list[int]:
        """Of "Answer 1, #1, Answer 2, #2", the run with the most words, or else the first."""
        skipped = {self._plan.question, *self._plan.ignored}
        runs = series_in({c: heading for c, heading in self._headings.items() if c not in skipped})
        best = max(runs, key=self._worded, default=[])
        return [column for run in runs if run is best or self._worded(run) > 0.5 for column in run]

    def _beside_the_series(self) -> None:
        names = {self._headings[column].casefold() for column in self._series}
        step = self._series[1] - self._series[0]
        unheaded = [c for c in self._open if c not in self._headings and c - 1 in self._series]
        if unheaded and unheaded[0] < self._series[-1] and self._worded(unheaded) < 0.5:
            self._plan.ignored.update(unheaded)
        for column in self._open:
            if column in self._series or column not in self._headings:
                continue
            cells, inside = self._cells[column], self._series[0] < column < self._series[-1] + step
            key = all((number_in(cell) or 0) <= len(self._series) for cell in cells)
            codes = self._worded([column]) < 0.5 and (key or inside or self._worded(self._series) > 0.5)
            if codes or self._repeats(column) or most(cell.casefold() in names for cell in cells):
                self._leave_out(column)
            elif heads_answers(self._headings[column]):
                continue
            elif self._is_remark(column) or self._is_category(column):
                self._leave_out(column)
            elif column > self._series[-1]:
                self._leave_out(column, sure=False)
            else:
                self._plan.unsure.add(column)

    def _alternating_points(self) -> None:
        """ "Dog, 40, Cat, 30" or "40, Dog, 30, Cat". Rows of words settle it for rows of numbers."""
        columns = [column for column in self._open if column not in self._series]
        if not columns or self._series:
            return
        rows = [cells for cells in self._answers() if cells]
        worded = [cells for cells in rows if not all(map(is_code, cells.values()))]
        for start in (columns[0] + 1, columns[0]):
            points = set(range(start, min(self._last, start + 1000) + 1, 2))
            paired = [cells for cells in worded if _alternates(cells, points)]
            scores = {cell for cells in paired for column, cell in cells.items() if column in points}
            if 2 * len(paired) > len(worded) and len(scores) > 1 and any(len(cells) > 3 for cells in paired):
                self._plan.points = points
                self._plan.ignored |= points
                return
        numbers = [list(cells.values()) for cells in rows if len(cells) > 3 and not worded]
        if most((falling(cells[1::2]) and not falling(cells) for cells in numbers), _NEARLY_ALL):
            if all(not cells[1].isdigit() and cells[0].isdigit() for cells in numbers):  # 7, 40%, 3, 30%
                self._plan.ignored |= set(columns[1::2])
            else:
                self._plan.unsure.add(columns[1])

    def _codes_among_words(self) -> None:
        """A column that has a number or a letter wherever the row's answers are words."""
        rows = [cells for cells in self._answers() if cells]
        worded = [cells for cells in rows if not all(map(is_code, cells.values()))]
        codes = [
            column
            for column in self._open
            if column not in self._series
            and most(column in cells for cells in worded)
            and most((is_code(cells[column]) for cells in worded if column in cells), _NEARLY_ALL)
        ]
        words = len(self._open) - len(codes)
        if not worded:
            self._letters_among_numbers()
        if 2 * len(worded) < len(rows) or (len(codes) > words and len(worded) < 4 and not self._headings):
            return
        points = 1 < len(codes) == words and all(falling(row[c] for c in codes if c in row) for row in worded)
        for column in codes:
            heading = self._headings.get(column, "")
            values = {cells[column] for cells in worded if column in cells}
            key = words > (1 if heading else 2) and all((number_in(value) or 0) <= words for value in values)
            if heads_answers(heading) and not (key and set(self._open) <= set(self._headings)):
                continue
            if heading or len(values) > 1 or ((key or points) and (len(worded) > 1 or min(values).isalpha())):
                self._leave_out(column, sure=bool(heading) or len(worded) > 3)
            elif key or len(worded) > 2:
                self._plan.unsure.add(column)

    def _letters_among_numbers(self) -> None:
        letters = [column for column in self._open if all(map(str.isalpha, self._cells[column]))]
        if len(letters) == 1 and len(self._open) > 2 and letters[0] not in self._series:
            self._leave_out(letters[0], sure=len(self._cells[letters[0]]) > 1)

    def _one_answer_a_row(self) -> bool:
        questions = [row.cells.get(self._plan.question) for row in self._rows]
        return len(questions) > 2 and most(this in (None, above) for above, this in pairwise(questions))

    def _beside_the_one_answer(self) -> None:
        question = self._plan.question
        runs = [
            (a, b) for a, b in pairwise(self._rows) if b.cells.get(question) in (None, a.cells.get(question))
        ]
        for column in self._open:
            same = (b.cells.get(column) in (None, a.cells.get(column)) for a, b in runs)
            if len(self._open) > 1 and column not in self._series and most(same, _NEARLY_ALL):
                self._leave_out(column)
        if len(columns := self._open) > 1 and not self._series:
            named = [column for column in columns if heads_answers(self._headings.get(column, ""))]
            if not named and self._worded(columns) > 0.5:
                self._plan.unsure.add(columns[1])
                return
            ranks = len(columns) > 2 and self._cells[columns[0]][:2] == ["1", "2"]
            for column in set(columns) - set(named or [columns[ranks]]):
                self._leave_out(column, sure=bool(named))

    def _repeats_and_remarks(self) -> None:
        for column in reversed(self._open):
            heading = self._headings.get(column, "")
            if column in self._series or (len(self._rows) < 2 and not heading):
                continue
            if self._repeats(column) and 2 * len(self._cells[column]) > len(self._rows):
                self._leave_out(column)
            elif heads_answers(heading):
                continue
            elif column != self._open[0] and self._is_remark(column) and len(self._cells[column]) > 1:
                self._leave_out(column, sure=bool(heading))
            elif self._is_category(column) and self._stands_alone(column):
                if heading and len(self._open) > 1:
                    self._leave_out(column, sure=False)
                elif 2 * len(self._cells[column]) > len(self._rows):
                    self._plan.unsure.add(column)

    def _stands_alone(self, column: int) -> bool:
        """Where every column has few values, as with "Yes, No", that marks none of them out."""
        others = [each for each in self._open if each != column]
        return not others or not all(map(self._is_category, others))

    def _repeats(self, column: int) -> bool:
        """Whether it gives the right answer again."""
        others = [each for each in self._open if each != column]
        rows = [row.cells for row in self._rows if column in row.cells]
        return most((any(cells.get(c) == cells[column] for c in others) for cells in rows), _NEARLY_ALL)

    def _is_key(self, column: int) -> bool:
        heading, cells = self._headings.get(column, ""), self._cells.get(column, [])
        if column < self._plan.question or not cells or heads_an_aside(heading):
            return False
        places = all(is_code(cell) and (number_in(cell) or 0) <= len(self._open) for cell in cells)
        return heads_answers(heading) or places or self._repeats(column)

    def _is_remark(self, column: int) -> bool:
        return most((len(cell) > LONGEST_ANSWER + 4 or "://" in cell for cell in self._cells[column]), 0.7)

    def _is_category(self, column: int) -> bool:
        cells = self._cells[column]
        return len(cells) > 3 and 2 * len(set(cells)) <= len(cells) and len(set(cells)) < 20


def _alternates(cells: dict[int, str], points: set[int]) -> bool:
    scores = [cell for column, cell in cells.items() if column in points]
    words = most(not is_code(cell) for column, cell in cells.items() if column not in points)
    return words and bool(scores) and all(map(is_code, scores)) and abs(len(cells) - 2 * len(scores)) < 2
