"""What a step tells the room. Nothing before Revealed depends on which answer anyone picked."""

from dataclasses import dataclass
from enum import Enum, auto

from game.match_game.flow.state import Result
from game.rules.match_game.questions import Question


@dataclass(frozen=True)
class Asked:
    question: Question
    practice: bool


@dataclass(frozen=True)
class ClockStarted:
    seconds: float | None


@dataclass(frozen=True)
class HandUp:
    """A first pick and a change of mind look alike."""

    seat: int


@dataclass(frozen=True)
class HandDown:
    """A pick has been taken back."""

    seat: int


@dataclass(frozen=True)
class AllHandsUp:
    """The last seconds in which to change a pick begin."""


@dataclass(frozen=True)
class TimesUp:
    """The time has run out for everybody, or for one player's turn."""


@dataclass(frozen=True)
class Revealed:
    boards: tuple[str | None, ...]
    result: Result  # what scoring now would give


class Moment(Enum):
    """What is worth saying about a question that has just been scored."""

    SCORE = auto()
    STREAK = auto()
    COMEBACK = auto()
    MISS = auto()


@dataclass(frozen=True)
class Scored:
    result: Result
    moment: Moment


@dataclass(frozen=True)
class GameOver:
    winners: tuple[int, ...]  # seats


Event = Asked | ClockStarted | HandUp | HandDown | AllHandsUp | TimesUp | Revealed | Scored | GameOver
