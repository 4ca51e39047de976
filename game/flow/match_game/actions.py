"""What can be done to a game of The Match Game."""

from dataclasses import dataclass

from game.rules.questions import Question


@dataclass(frozen=True)
class Ask:
    question: Question
    barred: tuple[str, ...] = ()


@dataclass(frozen=True)
class StartClock:
    """The question has been read: answering begins, with or without a time limit."""


@dataclass(frozen=True)
class Pick:
    seat: int
    place: int


@dataclass(frozen=True)
class Tick:
    seconds: float


@dataclass(frozen=True)
class Score:
    """The boards have been shown: move the pegs or chips."""


Action = Ask | StartClock | Pick | Tick | Score
