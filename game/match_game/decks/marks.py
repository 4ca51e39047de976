"""Takes off what is written round questions and answers: list numbers, option letters, points and stars."""

import re
from collections.abc import Sequence

from game.match_game.decks.deck import NO_RIGHT_ANSWERS, quoted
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
# As a quiz marks its right answer. Not the star of "A*" or "5*", nor a bullet.
_STAR = re.compile(r"^(?:\*{1,3}(?=[^\s*].)|✓ ?(?=.))|(?<=[^\s*])(?: ?✓| \*{1,3}|(?<=[^*].)\*{1,3})$")
_DIGIT = re.compile(r"\d")
_LONGEST = 200  # characters: a longer cell is no answer, with marks or without
_Styles = Sequence[re.Pattern[str]]


def without_list_marks(entries: list[Entry]) -> list[Entry]:
    if not most(LIST_MARK.match(entry.question) for entry in spread(entries)):
        return entries
    return [
        Entry(each.row, each.question[mark.end() :], each.answers)
        if (mark := LIST_MARK.match(each.question))
        else each
        for each in entries
    ]


def unstarred(text: str) -> str:
    return _STAR.sub("", text) if "*" in text or "✓" in text else text


def without_answer_marks(entries: list[Entry], listed: bool, remarks: Remarks) -> list[Entry]:
    """`listed` says that the answers stood under their questions, where bare numbers are usual."""
    if starred := next((cell for each in entries for cell in each.answers if unstarred(cell) != cell), None):
        remarks.note(f"Stars and ticks are left out, as in {quoted(starred)}. {NO_RIGHT_ANSWERS}")
        entries = [Entry(each.row, each.question, list(map(unstarred, each.answers))) for each in entries]
    several = [entry.answers for entry in spread(entries) if len(entry.answers) > 1]
    ranked = listed and most(_in_order(answers, _RANK) for answers in several)
    entries = [Entry(each.row, each.question, _unlettered(each.answers, listed, ranked)) for each in entries]
    return _without_points([_without_point_cells(entry) for entry in entries], listed)


def _without_points(entries: list[Entry], listed: bool) -> list[Entry]:
    several = [entry.answers for entry in spread(entries) if len(entry.answers) > 1]
    numbered = [answer for answers in several for answer in answers if _DIGIT.search(answer)]

    def uses(style: re.Pattern[str]) -> int:
        return sum(bool(_parts(answer, [style])) for answer in numbered)

    # One file may mix styles, but its bare numbers all stand on one side.
    styles = [*sorted(_SET_OFF, key=uses, reverse=True), max(_BESIDE, key=uses)]
    scored = [_scored(answers, styles) for answers in several]
    found = [parts for row in scored for parts in row]
    bare = [parts for parts in found if parts.re in _BESIDE]
    # One question may just name "Toy Story 3" and "Cars 2".
    enough = listed or len(bare) < len(found) or len(found) > 4
    if not (enough and most(scored) and most(_fall(row) for row in scored if row)):
        return entries
    return [Entry(each.row, each.question, _unscored(each.answers, styles)) for each in entries]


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


def _without_point_cells(entry: Entry) -> Entry:
    """A row of "Dog, 40, Cat, 30" where the whole column is not points."""
    cells = entry.answers
    if len(cells) < 4 or len(cells) % 2 or not cells[1][-1:].isdigit() or not falling(cells[1::2]):
        return entry
    if any(map(is_code, cells[::2])):
        return entry
    return Entry(entry.row, entry.question, cells[::2])


def _parts(answer: str, styles: _Styles) -> re.Match[str] | None:
    """Its words and points, in the first style that fits."""
    if len(answer) >= _LONGEST or not _DIGIT.search(answer):
        return None
    return next(filter(None, (style.fullmatch(answer) for style in styles)), None)


def _differ(found: Sequence[re.Match[str]]) -> bool:
    """ "Apollo 13" and "Apollo 11" need their numbers."""
    return len({parts["text"].removesuffix("s") for parts in found}) == len(found)


def _fall(found: Sequence[re.Match[str]]) -> bool:
    return falling(parts["points"] for parts in found)


def _scored(answers: Sequence[str], styles: _Styles) -> list[re.Match[str]]:
    """Each answer's words and points, if all have both."""
    found = [parts for answer in answers if (parts := _parts(answer, styles))]
    return found if len(found) == len(answers) and _differ(found) else []


def _unscored(answers: list[str], styles: _Styles) -> list[str]:
    """A bare number is points only where every answer has points."""
    if found := _scored(answers, styles):
        return [parts["text"] for parts in found]
    return [parts["text"] if (parts := _parts(answer, _SET_OFF)) else answer for answer in answers]
