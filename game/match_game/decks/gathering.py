"""Makes questions of a deck's cells, leaving out with a note whatever could not be played."""

import re
from collections.abc import Sequence

from game.match_game.decks.deck import (
    LONGEST_QUESTION,
    MOST_ANSWERS,
    MOST_QUESTIONS,
    NO_PICTURE,
    Fault,
    quoted,
    too_many_answers,
    too_many_questions,
)
from game.match_game.decks.picture_tag import Tagged, untagged
from game.match_game.decks.rows import Entry, Remarks
from game.match_game.decks.shapes import asks, word_count
from game.match_game.decks.wording import whole_number, with_blanks
from game.resources.emoji import has_picture
from game.rules.match_game.questions import BLANK, Answer, Kind, Question
from game.rules.match_game.wall import FEWEST_TILES
from game.rules.match_game.writing import LONGEST_ANSWER

_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)|Err:5\d\d")
# What an old encoding of another alphabet looks like. No Western word has so many accents together.
_OTHER_ALPHABET = re.compile("[À-ÿ]{4}")
_UNSPLIT = re.compile(r"[^\s\d][,;][^\s,;][^,;]*[,;]\S")
_SIGN = "[^\x00-\u2022\u3041-\ud7ff]"
_EMOJI = f"(?:[#*0-9]\ufe0f?\u20e3|{_SIGN}(?:\u200d|{_SIGN})*+)"  # a keycap, or signs and their joiners
_PICTURED = (
    re.compile(f"(?P<text>.*?) ?(?<!\u200d)(?P<emoji>{_EMOJI})"),
    re.compile(f"(?P<emoji>{_EMOJI}) ?(?P<text>.*)"),
)
# Most answers are like this, and need no closer look.
_PLAIN_ANSWER = re.compile(f"([A-Za-z][A-Za-z' -]{{0,{LONGEST_ANSWER - 1}}})(?: ({_EMOJI}))?")
# What an old encoding makes of a picture.
_LOST_PICTURE = re.compile(r"(?<=\w) \?{2,}$")
_PHOTO = re.compile(r"\[(photo:[^\[\]\s]+)\]$")
_STRAIGHT = str.maketrans("“”„", '"""')  # as a player would type them
_LONGEST_EMOJI = 16
_OLDER = re.compile(r"\[older\] ?| ?\[older\]", re.IGNORECASE)
_OR = re.compile(r",? or ", re.IGNORECASE)
_NOT_A_CHOICE = re.compile(
    r"[:;_?]|,\D|\b(?:your?|we|is|are|do|does|did|would|can|best|worst|favou?rite|things)\b", re.IGNORECASE
)


class Gathering:
    """The questions so far. One that comes again adds its answers to the first."""

    def __init__(self) -> None:
        self._questions: dict[str, tuple[Tagged, dict[str, Answer]]] = {}
        self._answers: dict[str, Answer] = {}  # by cell, since most answers come many times
        self._older: set[str] = set()
        self._repeated_questions: list[str] = []
        self._repeated_answers: list[str] = []

    def add(self, entries: Sequence[Entry], remarks: Remarks, sheet: str = "") -> None:
        if len(entries) > MOST_QUESTIONS:
            raise too_many_questions()
        for entry in entries:
            try:
                self._add(entry, remarks, sheet)
            except Fault as fault:
                remarks.fault(fault.row, fault.cause)
        if len(self._questions) > MOST_QUESTIONS:
            raise too_many_questions()

    def _add(self, entry: Entry, remarks: Remarks, sheet: str) -> None:
        cell, older = _OLDER.subn("", entry.question, 1)
        tagged = untagged(cell)
        text = _question(Entry(entry.row, tagged.text, entry.answers))
        first, earlier = self._questions.get(text.casefold(), (Tagged(text), {}))
        if not first.picture:
            first = tagged._replace(text=first.text)
        answers = dict(earlier)
        for cell in entry.answers:
            if (answer := self._answers.get(cell)) is None:
                try:
                    answer = self._answers[cell] = _answer(cell, entry.row)
                except Fault as fault:
                    remarks.fault(fault.row, fault.cause, one_answer=True)
                    continue
            if (key := answer.text.casefold()) not in answers:
                answers[key] = answer
            elif key not in earlier:
                self._repeated_answers.append(f"{quoted(answer.text)} in row {entry.row}{sheet}")
        if len(answers) > MOST_ANSWERS or len(entry.answers) > 2 * MOST_ANSWERS:
            raise too_many_answers(entry.row)
        if text.casefold() in self._questions:
            self._repeated_questions.append(f"{quoted(text)} in row {entry.row}{sheet}")
        if older:
            self._older.add(text.casefold())
        self._questions[text.casefold()] = first, answers

    def questions(self) -> tuple[Question, ...]:
        return tuple(
            Question(
                text, tuple(answers.values()) or choices_in(text), key in self._older, picture, placement
            )
            for key, ((text, picture, placement), answers) in self._questions.items()
        )

    def notes(self) -> list[str]:
        notes = []
        if few := sum(len(q.answers) < FEWEST_TILES and q.kind is not Kind.WHO for q in self.questions()):
            notes.append(
                f"{few:,} {'question has' if few == 1 else 'questions have'} too few answers to pick from "
                "(it takes two), so players will write their own, on the screen or on paper"
            )
        if self._repeated_questions:
            notes.append(
                f"A repeated question is asked once, with all its answers: {_first(self._repeated_questions)}"
            )
        if self._repeated_answers:
            notes.append(f"A repeated answer is left out: {_first(self._repeated_answers)}")
        return notes


def choices_in(text: str) -> tuple[Answer, ...]:
    """ "Kites or bubbles?" lists its own two answers."""
    choices = _OR.split(text.removesuffix("?").strip())
    most_words = 6 if text.endswith("?") else 3
    short = all(0 < len(each) <= LONGEST_ANSWER and word_count(each) <= most_words for each in choices)
    if len(choices) != 2 or not short or asks(choices[0]) or any(map(_NOT_A_CHOICE.search, choices)):
        return ()
    this, that = choices
    that = that[0].upper() + that[1:] if not this[0].islower() else that
    if this.casefold() == that.casefold():
        return ()
    return Answer(*_picture_in(this)), Answer(*_picture_in(that))


def _first(places: list[str]) -> str:
    return places[0] + (f", and {len(places) - 1:,} more" if len(places) > 1 else "")


def _refuse_damage(cell: str, row: int) -> None:
    if _SPREADSHEET_ERROR.fullmatch(cell):
        raise Fault(
            row,
            f"a cell shows {cell}, a spreadsheet's sign for a broken formula, so type its "
            " words again with an apostrophe in front",
        )
    if "\ufffd" in cell:
        raise Fault(row, f"a letter of {quoted(cell)} was lost when it was saved, so type it again")
    if _OTHER_ALPHABET.search(cell):
        raise Fault(row, "some letters cannot be read, so save the file as CSV UTF-8 or .xlsx")


def _too_long(kind: str, text: str, limit: int, row: int) -> Fault:
    return Fault(row, f"the {kind} {quoted(text)} has {len(text):,} characters, and only {limit} fit")


def _question(entry: Entry) -> str:
    cell, row = entry.question, entry.row
    if not cell:
        raise Fault(row, "there are answers but no question")
    _refuse_damage(cell, row)
    # Gaps can shrink, but there is no need to look for them in a whole page of text.
    text = with_blanks(cell) if len(cell) <= 4 * LONGEST_QUESTION else cell
    if len(text) > LONGEST_QUESTION:
        raise _too_long("question", text, LONGEST_QUESTION, row)
    if text.count(BLANK) > 1:
        raise Fault(row, f"{quoted(text)} has more than one blank, and a board holds one answer")
    if whole_number(text).isdigit() or not text.replace(BLANK, "").strip(" .,;:?!-"):
        raise Fault(row, f"the question {quoted(cell)} has no words")
    if not entry.answers and _UNSPLIT.search(text) and not text.endswith(("?", BLANK)):
        raise Fault(
            row,
            f"{quoted(text)} seems to hold its answers too, so give each its own cell, as in the other rows",
        )
    return text


def _answer(cell: str, row: int) -> Answer:
    if (plain := _PLAIN_ANSWER.fullmatch(cell)) and (not plain[2] or has_picture(plain[2])):
        return Answer(plain[1], plain[2])
    _refuse_damage(cell, row)
    text, picture = _picture_in(cell)
    if "__" in text or not text.strip("_.… "):
        raise Fault(
            row,
            f"the answer {quoted(cell)} has a blank. If it is part of a question with commas, put that in "
            "quotation marks",
        )
    if len(text) > LONGEST_ANSWER:
        raise _too_long("answer", text, LONGEST_ANSWER, row)
    return Answer(whole_number(text).translate(_STRAIGHT), picture)


def _picture_in(cell: str) -> tuple[str, str | None]:
    """The words, and the emoji that stands after or before them."""
    if cell.endswith(NO_PICTURE):
        return cell.removesuffix(NO_PICTURE).strip(), NO_PICTURE
    if photo := _PHOTO.search(cell):
        return cell[: photo.start()].strip(), photo[1]
    if cell.isascii():
        return _LOST_PICTURE.sub("", cell) if cell.endswith("??") else cell, None
    if has_picture(cell):
        return cell, None
    text, _, last_word = cell.rpartition(" ")
    if text and has_picture(last_word):
        return text, last_word
    if len(cell) <= LONGEST_ANSWER + _LONGEST_EMOJI:
        for pattern in _PICTURED:
            if (parts := pattern.fullmatch(cell)) and parts["text"] and has_picture(parts["emoji"]):
                return parts["text"], parts["emoji"]
    return cell, None
