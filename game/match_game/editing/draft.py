"""A deck while it is being edited, with every change since it was opened."""

import re
from dataclasses import dataclass
from pathlib import Path

from game.engine.history import History
from game.match_game.decks import Deck
from game.match_game.decks.deck import MOST_QUESTIONS
from game.match_game.decks.reader import name_of
from game.match_game.editing.changes import Refused
from game.rules.match_game.questions import Question

LONGEST_NAME = 30
_NOT_IN_A_FILE_NAME = re.compile(r'[\\/:*?"<>|]')
_KEPT_BY_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Change:
    """At one place in the deck, the `old` questions gave way to the `new`. A renaming has neither."""

    old_name: str
    new_name: str
    place: int = 0
    old: tuple[Question, ...] = ()
    new: tuple[Question, ...] = ()
    answer: int | None = None  # the place of the one that was worked on

    def reversed(self) -> "Change":
        return Change(self.new_name, self.old_name, self.place, self.new, self.old, self.answer)


class Draft:
    def __init__(self, deck: Deck | None) -> None:
        self.name = ""  # until one is chosen
        self.questions = deck.questions if deck else ()
        self.history: History[Change] = History()

    def rename(self, typed: str) -> None:
        """The name is also the file's."""
        if sign := _NOT_IN_A_FILE_NAME.search(typed):
            raise Refused(f"A name cannot have {sign[0]} in it")
        name = name_of(Path(f"{typed}.csv"))
        if not (typed.strip()[:1].isalnum() and name[0].isalnum()):
            raise Refused("Begin the name with a letter or a number")
        if len(name) > LONGEST_NAME:
            raise Refused(f"A name can have {LONGEST_NAME} characters")
        if _KEPT_BY_WINDOWS.fullmatch(name):
            raise Refused("Windows keeps that name for itself")
        self._make(Change(self.name, name))

    def check_room(self) -> None:
        if len(self.questions) >= MOST_QUESTIONS:
            raise Refused(f"A deck can have {MOST_QUESTIONS:,} questions")

    def put(self, place: int, question: Question, answer: int | None = None) -> None:
        """The place after the last adds one."""
        if place == len(self.questions):
            self.check_room()
        before, after = self.questions[:place], self.questions[place + 1 :]
        reworded = place == len(self.questions) or self.questions[place].text != question.text
        text = question.text.casefold()
        if reworded and any(other.text.casefold() == text for other in before + after):
            raise Refused("That question is in the deck already")
        self._make(
            Change(self.name, self.name, place, self.questions[place : place + 1], (question,), answer)
        )

    def remove(self, place: int) -> None:
        self._make(Change(self.name, self.name, place, (self.questions[place],)))

    def undo(self) -> Change:
        return self._apply(self.history.undo().reversed())

    def redo(self) -> Change:
        return self._apply(self.history.redo())

    def _make(self, change: Change) -> None:
        self.history.add(self._apply(change))

    def _apply(self, change: Change) -> Change:
        before, after = self.questions[: change.place], self.questions[change.place + len(change.old) :]
        self.name, self.questions = change.new_name, before + change.new + after
        return change
