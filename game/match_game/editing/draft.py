"""A deck while it is being edited."""

import re
from pathlib import Path

from game.match_game.decks import Deck
from game.match_game.decks.deck import MOST_QUESTIONS
from game.match_game.decks.reader import name_of
from game.match_game.editing.changes import Refused
from game.rules.questions import Question

LONGEST_NAME = 30
_NOT_IN_A_FILE_NAME = re.compile(r'[\\/:*?"<>|]')
_KEPT_BY_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


class Draft:
    def __init__(self, deck: Deck | None) -> None:
        self.name = ""  # until one is chosen
        self.questions = deck.questions if deck else ()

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
        self.name = name

    def check_room(self) -> None:
        if len(self.questions) >= MOST_QUESTIONS:
            raise Refused(f"A deck can have {MOST_QUESTIONS:,} questions")

    def put(self, place: int, question: Question) -> None:
        """The place after the last adds one."""
        if place == len(self.questions):
            self.check_room()
        before, after = self.questions[:place], self.questions[place + 1 :]
        reworded = place == len(self.questions) or self.questions[place].text != question.text
        text = question.text.casefold()
        if reworded and any(other.text.casefold() == text for other in before + after):
            raise Refused("That question is in the deck already")
        self.questions = (*before, question, *after)

    def remove(self, place: int) -> None:
        self.questions = self.questions[:place] + self.questions[place + 1 :]
