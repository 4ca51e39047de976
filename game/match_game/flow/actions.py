"""What can be done to a game of The Match Game."""

from dataclasses import dataclass

from game.match_game.flow.state import Seat
from game.rules.match_game.questions import Question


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
class TakeBack:
    """Takes back a one-press pick, which no second Pick can change."""

    seat: int


@dataclass(frozen=True)
class Tick:
    seconds: float


@dataclass(frozen=True)
class Score:
    """The boards have been shown: move the pegs or chips."""


@dataclass(frozen=True)
class OwnWord:
    """Asks for a turn at writing, once the others have picked, in place of a pick."""

    seat: int


@dataclass(frozen=True)
class BackToWall:
    """Takes back an OwnWord, with whatever has been written since."""

    seat: int


@dataclass(frozen=True)
class BeginTurn:
    seat: int


@dataclass(frozen=True)
class Write:
    """The whole board as it now stands. It counts at Time's Up even if it is not `done`.

    A seat with its own board writes while people answer together, and any other in its turn.
    """

    seat: int
    text: str
    done: bool = False


@dataclass(frozen=True)
class RaiseHand:
    """That player has finished writing on paper."""

    seat: int


@dataclass(frozen=True)
class CallTime:
    """Calls Time's Up for everybody."""


@dataclass(frozen=True)
class Skip:
    """Drops the question unscored."""


@dataclass(frozen=True)
class Settle:
    """The players have the last word: boards may be joined and parted until EndSettling."""


@dataclass(frozen=True)
class EndSettling:
    agreed: bool  # if not, the matches are as they were


@dataclass(frozen=True)
class Join:
    seat: int
    other: int


@dataclass(frozen=True)
class Part:
    """Takes a board out of its group, along with any that are identical to it."""

    seat: int


@dataclass(frozen=True)
class Unscore:
    """Goes back to the last reveal, before it was scored."""


@dataclass(frozen=True)
class Reseat:
    """Who now sits in each seat."""

    seats: tuple[Seat, ...]


Answering = Pick | TakeBack | OwnWord | BackToWall | BeginTurn | Write | RaiseHand | CallTime
Action = (
    Ask | StartClock | Tick | Answering | Skip | Settle | EndSettling | Join | Part | Score | Unscore | Reseat
)
