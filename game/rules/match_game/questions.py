"""What The Match Game asks, and the answers that a deck lists for it."""

import re
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

BLANK = "____"
FEWEST_FOR_WHO = 3  # people
QUESTIONS_A_CREATURE = 3


class Kind(StrEnum):
    NAME = "name"  # Name a flower
    BLANK = "blank"  # BIG ____
    ABOUT = "about"  # Which pet would you love to have?
    EITHER = "either"  # Cake or ice cream?
    WHO = "who"  # Who here would make the best pirate? The players are its answers


class Pool(Enum):
    """The built-in questions that a round of the house games is dealt from."""

    FOUR_PICTURES = auto()
    ABOUT_YOU = auto()
    EITHER_OR = auto()
    WHO_HERE = auto()
    ONE_OF_EACH = auto()
    OWN_WORDS = auto()
    CREATURES = auto()  # these are in no edition


class Placement(StrEnum):
    """Where a reveal puts the answers, by the question's own picture."""

    ON = "on"  # the giraffe wears them
    IN = "in"  # the bath holds them
    UNDER = "under"  # the snail rides them
    FRONT = "front"  # the mirror shows them
    BESIDE = "beside"


@dataclass(frozen=True)
class Answer:
    text: str
    picture: str | None = None  # an emoji


@dataclass(frozen=True)
class Question:
    text: str  # "Name a flower", or a blank such as "BIG ____"
    answers: tuple[Answer, ...] = ()  # most popular first
    older: bool = False  # left out when a little one is playing
    picture: str | None = None  # an emoji of its own, for what it asks about
    placement: Placement = Placement.BESIDE

    @property
    def is_blank(self) -> bool:
        return BLANK in self.text

    @property
    def suits_a_little_one(self) -> bool:
        return not (self.older or self.is_blank)  # a gap is a puzzle for readers

    @property
    def kind(self) -> Kind:
        """It follows from the wording, so a deck needs no column for it."""
        text = self.text.casefold()
        if self.is_blank:
            return Kind.BLANK
        if text.startswith("who here "):
            return Kind.WHO
        if len(self.answers) == 2 and " or " in text:
            return Kind.EITHER
        return Kind.ABOUT if text.endswith("?") and re.search(r"\byour?\b", text) else Kind.NAME

    @property
    def pictured(self) -> bool:
        """Whether every answer has a picture. A player's is their avatar."""
        return all(answer.picture for answer in self.answers) if self.answers else self.kind is Kind.WHO

    @property
    def known(self) -> tuple[str, ...]:
        """The listed answers' words, as the judge takes them."""
        return tuple(answer.text for answer in self.answers)


def creature_in(first: Question) -> str:
    """A creature's first question begins with its name, which is three words: "Mabel the giraffe"."""
    return " ".join(first.text.split()[:3])
