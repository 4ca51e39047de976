"""Finds what keeps a table from being certain. Nothing here changes a reading: that is for the parent."""

import re
from collections.abc import Sequence

from game.match_game.decks.columns import Plan
from game.match_game.decks.deck import Doubt, quoted
from game.match_game.decks.headings import heads_an_aside, heads_answers, heads_questions, stem
from game.match_game.decks.question_column import by_column
from game.match_game.decks.rows import Entry, Remarks, Row
from game.match_game.decks.shapes import asks, is_code, mean, most, word_count

ADVICE = {
    Doubt.LETTERS: "If they are wrong, mend them and save it as CSV UTF-8",
    Doubt.NUMBERS: "If so, save it as CSV UTF-8, which keeps each number as it is shown",
    Doubt.SIGNS: "If that is wrong, leave only the words in the file, with a comma before each answer",
    Doubt.COLUMNS: "If that is wrong, mark the columns, or head them Question, Answer 1, Answer 2",
    Doubt.LAYOUT: "If that is wrong, give each question one row, and each answer a cell beside it",
}
_NO_ANSWERS = re.compile(r"|no|nr|(q|question) (no|number)|number|time( limit)?|explanation|image( link)?")
_OWN_TAGS = re.compile(r"\[(older|no picture|photo:|on|in|under|beside|front)[^\]]*\]|_+", re.IGNORECASE)
_MARKUP = re.compile(r"</?[a-z][^<>]*>|&#?\w+;|[{}\\©]|\*\*|://|^000\b|^copyright|.\(\d+%?\)$", re.IGNORECASE)
_LABEL = re.compile(r"^\w+: |^\(?\w[.)] |[|;]|^[a-h]$", re.IGNORECASE)
_SIGN = re.compile(r"[-–—/:=~^*<>()\[\]#@`\u2500-\u25ff☐-☒]|^\d+ |^'.*'$|\? \S|[.!] [^?]+$")
_QUIZ_WORD = re.compile(r"\b(?:answer|option|correct)\b|^(?:easy|medium|hard)$", re.IGNORECASE)
_ORDINAL = re.compile(r"(?:first|second|third|fourth|fifth) ")


def doubt_columns(plan: Plan, rows: Sequence[Row], headings: dict[int, str], remarks: Remarks) -> None:
    """With no headings, the first column must hold the questions and every other the answers."""
    cells, last = by_column(rows), max(headings, default=0)
    played = cells.keys() & headings.keys() - plan.ignored - {plan.question}
    answers = {_ORDINAL.sub("", stem(headings[column])) for column in played}
    # In "Option 1, Option 2, Answer" the last may be a key, but not in "Right answer, Wrong answer".
    alike = len(answers) < 2 or bool(re.search("wrong|incorrect|other", " ".join(answers)))
    for column in reversed(cells):
        heading = headings.get(column)
        if column == plan.question:
            verdict, named = "read as the questions", heads_questions(heading) if heading else not headings
        elif column in plan.ignored:
            verdict, named = "left out", bool(heading and _holds_no_answers(heading, plan.keyed))
        elif heading:
            verdict, named = "read as answers", alike and (heads_answers(heading) or not stem(heading))
        else:
            verdict, named = "read as answers", column > last
        if not named or column in plan.unsure:
            top = next(row for row in rows if column in row.cells)
            name = quoted(heading) if heading else f"{quoted(top.cells[column])} in row {top.number}"
            remarks.doubt(Doubt.COLUMNS, f"The column with {name} is {verdict}, which is only a guess")
    if sum(heads_questions(heading) and "#" not in heading for heading in headings.values()) > 1:
        remarks.doubts.pop(Doubt.COLUMNS, None)  # no marking of columns would mend it
        remarks.guess("Two columns are headed as questions, and only one of them can be")


def _holds_no_answers(heading: str, keyed: bool) -> bool:
    is_key = keyed and heads_answers(heading)
    return (
        is_key
        or heading.endswith("#")
        or heads_an_aside(heading)
        or bool(_NO_ANSWERS.fullmatch(stem(heading)))
    )


def doubt_changes(as_found: Sequence[Entry], entries: Sequence[Entry], remarks: Remarks) -> None:
    numbered = [found.question != entry.question for found, entry in zip(as_found, entries, strict=True)]
    if most(numbered) and not numbered[0]:
        remarks.doubt(Doubt.LAYOUT, f"{quoted(entries[0].question)}, above the list, is read as a question")
    for found, entry in zip(as_found, entries, strict=True):
        if found.answers != entry.answers:
            remarks.guess(f"The answers in row {entry.row} are read as {quoted(', '.join(entry.answers))}")
            return


def doubt_words(entries: Sequence[Entry], headed: bool, remarks: Remarks) -> None:
    """A sign in one row is part of its words. One in most rows means something to another program."""
    rows = [[_OWN_TAGS.sub("", cell[:300]).strip() for cell in (e.question, *e.answers)] for e in entries]
    odd = [
        next((cell for cell in row if _LABEL.search(cell)), "" if headed else _not_plain(row)) for row in rows
    ]
    marked_up = next((cell for row in rows for cell in row if _MARKUP.search(cell)), "")
    if cell := marked_up or (most(odd) and next(filter(None, odd))):
        if is_code(cell) or (cell.isalpha() and cell.isupper()):
            remarks.doubts[Doubt.COLUMNS] = (
                f"{quoted(cell)} is read as an answer, but may be points, a key or a topic"
            )
        else:
            remarks.doubt(Doubt.SIGNS, f"{quoted(cell)} is not plain words, and has not been taken apart")
    if entries and not headed and (stray := _stray(entries)):
        remarks.doubt(Doubt.LAYOUT, f"{quoted(stray.question)} in row {stray.row} is read as a question")


def _not_plain(row: Sequence[str]) -> str:
    question, *answers = row
    if _SIGN.search(question) or (re.search("[,，、]", question) and not asks(question)):
        return question
    shouted = len({answer.isupper() for answer in answers}) > 1
    odd = (a for a in answers if _is_odd_answer(a) or (shouted and a.isupper()))
    return next(odd, "")


def _is_odd_answer(cell: str) -> bool:
    signs = _SIGN.search(cell) or _QUIZ_WORD.search(cell) or re.search(r"[\d,]", cell)
    return bool(signs) or is_code(cell) or asks(cell)


def _stray(entries: Sequence[Entry]) -> Entry | None:
    """Finds a row that may be a title, a header, an answer or the rest of the row above."""
    top = entries[0]
    if any(map(heads_answers, top.answers)) and not top.question.endswith("?"):
        return top
    carries_on = [each for each in entries if each.question[:1].islower() and not each.answers]
    if carries_on and top.question[:1].isupper():
        return carries_on[0]
    unasked = [entry for entry in entries if entry.question and not asks(entry.question)]
    share = mean(not asks(entry.question) for entry in entries)
    alone_on_top = unasked == entries[:1] and len(entries) > 1
    interleaved = len(unasked) > 1 and 0.3 < share < 1 and not most(entry.answers for entry in unasked)
    doubted = (each for each in unasked if alone_on_top or interleaved or word_count(each.question) < 2)
    return next(doubted, None)
