"""Takes off what is written round questions and answers: list numbers, option letters and points."""

import re
from collections.abc import Sequence

from game.match_game.decks.deck import quoted
from game.match_game.decks.rows import Entry, Remarks
from game.match_game.decks.shapes import falling, is_code, most, spread

LIST_MARK = re.compile(
    r"(?:q?\d+[.):] |q[.:] |#q |\w+ \d+[.):] |\(\d+\) |\d+[.)](?=[^\W\d])|\d+ [-–] (?=[^\W\d])|[-*•·–] )",
    re.IGNORECASE,
)
OPTION = re.compile(
    r"(?:[(\[#]?(?P<place>\d{1,2}|[^\W\d_])(?:[)\]] ?|[.:] |[.:](?=[^\W\d]{2})| [-–] )"
    r"|[-*•·–+◦▪] |•)(?P<text>.+)"
)
_RANK = re.compile(r"#?(?P<place>\d{1,2}|[A-H]) (?P<text>.+)")
_AMOUNT = r"(?P<points>\d{1,3}(?:[.,]\d\d?)?) ?(?:%|pts?\.?|points?|votes?)?"
_SET_OFF = (
    re.compile(rf"(?P<text>.+?) ?[(\[]{_AMOUNT}[)\]]"),
    re.compile(rf"(?P<text>.+?)(?: [-–—=] ?|[:,] |(?<=[^\W\d])[-–—:=]| ?\.{{2,}} ?){_AMOUNT}"),
    re.compile(rf"[(\[]?{_AMOUNT}(?:[)\]]|(?<=%)|:| [-–—=])(?: [-–—])? (?P<text>.+)"),
)
_BESIDE = (re.compile(rf"(?P<text>.+?) {_AMOUNT}"), re.compile(rf"{_AMOUNT} (?P<text>.+)"))
_LONGEST = 200  # characters: a longer cell is no answer, with marks or without


def without_list_marks(entries: list[Entry]) -> list[Entry]:
    if not most(LIST_MARK.match(entry.question) for entry in spread(entries)):
        return entries
    return [
        Entry(each.row, each.question[mark.end() :], each.answers)
        if (mark := LIST_MARK.match(each.question))
        else each
        for each in entries
    ]


def without_answer_marks(entries: list[Entry], listed: bool, remarks: Remarks) -> list[Entry]:
    """`listed` says that the answers stood under their questions, where bare numbers are usual."""
    several = [entry.answers for entry in spread(entries) if len(entry.answers) > 1]
    ranked = listed and most(_in_order(answers, _RANK) for answers in several)
    entries = [Entry(each.row, each.question, _unlettered(each.answers, listed, ranked)) for each in entries]
    entries = [_without_point_cells(entry, remarks) for entry in entries]
    several = [entry.answers for entry in spread(entries) if len(entry.answers) > 1]
    for pattern in (*_SET_OFF, *_BESIDE):
        scored = [_scored(answers, pattern) for answers in several]
        # One question may just name "Toy Story 3" and "Cars 2".
        enough = pattern in _SET_OFF or listed or sum(map(len, scored)) > 4
        if enough and most(scored) and most(falling(each["points"] for each in row) for row in scored if row):
            example = next(filter(None, scored))[0]
            remarks.note(f"Points are left out, so {quoted(example[0])} is read as {quoted(example['text'])}")
            return [Entry(each.row, each.question, _unscored(each.answers, pattern)) for each in entries]
    return entries


def _in_order(answers: Sequence[str], pattern: re.Pattern[str]) -> list[str]:
    """The answers' own words, if all have bullets, or marks that count from 1 or A."""
    marks = []
    for answer in answers:
        if not (mark := pattern.fullmatch(answer)):
            return []
        marks.append(mark)
    places = [(mark["place"] or "").casefold() for mark in marks]
    ranks = {int(place) if place.isdecimal() else ord(place[0]) for place in places if place}
    counted = len(ranks) == len(marks) > 1 and min(ranks) in (1, ord("a"), ord("а"), ord("α"))
    if all(map(str.isdecimal, places)):  # "3 - 40" may be the answer 3 with 40 points
        counted = counted and places == sorted(places, key=int)
    bracketed = all(mark.string[mark.end("place") :][:1] == ")" for mark in marks)
    if not ranks or bracketed or (counted and max(ranks) - min(ranks) <= len(ranks)):
        return [mark["text"] for mark in marks]
    return []


def _unlettered(answers: list[str], listed: bool, ranked: bool) -> list[str]:
    if plain := _in_order(answers, OPTION) or (_in_order(answers, _RANK) if ranked else []):
        return plain
    # A list's numbers may run on from the question above, or repeat for a tie.
    marks = [OPTION.fullmatch(answer) or (ranked and _RANK.fullmatch(answer)) for answer in answers if listed]
    return [mark["text"] for mark in marks if mark] if marks and all(marks) else answers


def _without_point_cells(entry: Entry, remarks: Remarks) -> Entry:
    """A row of "Dog, 40, Cat, 30" where the whole column is not points."""
    cells = entry.answers
    if len(cells) < 4 or len(cells) % 2 or not cells[1][-1:].isdigit() or not falling(cells[1::2]):
        return entry
    if any(map(is_code, cells[::2])):
        return entry
    remarks.about_rows([entry.row], "the number after each answer is taken for points and left out")
    return Entry(entry.row, entry.question, cells[::2])


def _scored(answers: Sequence[str], pattern: re.Pattern[str]) -> list[re.Match[str]]:
    """Each answer's words and points, if all have both. "Apollo 13" and "Apollo 11" need their numbers."""
    found = [parts for answer in answers if len(answer) < _LONGEST and (parts := pattern.fullmatch(answer))]
    return found if len({parts["text"].removesuffix("s") for parts in found}) == len(answers) else []


def _unscored(answers: list[str], pattern: re.Pattern[str]) -> list[str]:
    if pattern in _BESIDE:
        return [parts["text"] for parts in _scored(answers, pattern)] or answers
    found = [pattern.fullmatch(answer[:_LONGEST]) for answer in answers]
    return [parts["text"] if parts else answer for parts, answer in zip(found, answers, strict=True)]
