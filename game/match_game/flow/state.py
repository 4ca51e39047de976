"""A game of The Match Game at one moment."""

import math
from dataclasses import dataclass
from enum import Enum
from random import Random

from game.match_game.flow.errors import BadSetUp
from game.rules.match_game import FULL_GAME, QUESTION_LIMIT, SINGLES_PLAYERS, TEAM_SIZE, TEAMS, Group
from game.rules.questions import Question
from game.rules.wall import PLACES, Wall

ANSWER_SECONDS = 60.0
CHANGE_SECONDS = 3.0  # how long picks stay open after the last hand


class Mode(Enum):
    TEAM = "team"
    SINGLES = "singles"


class Way(Enum):
    PICK = "pick"
    WRITE = "write"
    PAPER = "paper"


class Phase(Enum):
    READY = "ready"  # nothing asked yet
    READING = "reading"  # the question is up and the clock waits
    ANSWERING = "answering"
    REVEAL = "reveal"  # boards closed and groups known, but not scored
    SCORED = "scored"
    OVER = "over"


@dataclass(frozen=True)
class Seat:
    computer: bool = False
    quirky: bool = False  # a computer player that likes unusual answers
    guest: bool = False  # shares somebody's pad, so answers in a turn of their own
    typist: bool = False  # writes unseen on a real keyboard, so need not wait for the screen
    little_one: bool = False  # cannot spell, so never leaves the wall


@dataclass(frozen=True)
class Options:
    mode: Mode
    seats: tuple[Seat, ...]  # in a team game, the first three play the last three
    seconds: float | None = ANSWER_SECONDS  # None: no clock
    target: int = FULL_GAME  # team game only
    question_limit: int | None = QUESTION_LIMIT  # singles only; None: until someone has no chips
    practice: bool = False
    way: Way = Way.PICK
    wall_size: int = PLACES
    per_card: int | None = None  # questions read from each card; None: all

    def __post_init__(self) -> None:
        players = len(self.seats)
        if self.mode is Mode.TEAM and players != len(TEAMS) * TEAM_SIZE:
            raise BadSetUp(f"The team game needs six players, not {players}.")
        if self.mode is Mode.SINGLES and players not in SINGLES_PLAYERS:
            raise BadSetUp(f"Singles needs three to six players, not {players}.")
        if self.seconds is not None and not 0 < self.seconds < math.inf:
            raise BadSetUp(f"The clock cannot be set to {self.seconds} seconds.")
        if self.target < 1:
            raise BadSetUp(f"A game cannot be played to {self.target} points.")
        if self.question_limit is not None and self.question_limit < 1:
            raise BadSetUp(f"A game cannot end after {self.question_limit} questions.")


@dataclass(frozen=True)
class Result:
    """What a question is worth. `changes` and `scores` go by team in a team game and by seat in singles."""

    groups: tuple[Group, ...]  # across the whole table, largest first, lone answers included
    collectors: tuple[int, ...]  # the seats whose match earns something
    changes: tuple[int, ...]  # what really moves: nobody loses more than they hold
    scores: tuple[int, ...]  # afterwards
    wash_out: bool
    people_matches: tuple[tuple[int, int], ...]  # every pair of people who matched, scoring or not


@dataclass(frozen=True)
class Turn:
    """One player's own time to answer. Its clock waits for their press."""

    seat: int
    writing: bool  # or picking from the wall
    seconds: float | None
    elapsed: float | None = None

    @property
    def begun(self) -> bool:
        return self.elapsed is not None

    @property
    def seconds_left(self) -> float | None:
        return None if self.seconds is None else self.seconds - (self.elapsed or 0.0)


@dataclass(frozen=True)
class Round:
    """One question, from being read to being scored. Those who can, answer together; then come turns."""

    question: Question
    way: Way  # not the game's, for a question with too few answers for a wall
    wall: Wall
    boards: tuple[str | None, ...]  # secret: a screen reads State.shown_boards
    hands: tuple[bool, ...]
    barred: tuple[str, ...] = ()
    practice: bool = False
    seconds: float | None = None
    elapsed: float = 0.0
    together: bool = True
    turns: tuple[Turn, ...] = ()  # those not yet finished
    last_hand_at: float | None = None  # set once all who answer together have
    times_up: bool = False
    groups: tuple[Group, ...] = ()  # from the reveal on
    result: Result | None = None  # once scored

    @property
    def closes_at(self) -> float:
        """The last hand stops the clock, so a late one still gets its full time to change."""
        if self.last_hand_at is not None:
            return self.last_hand_at + CHANGE_SECONDS
        return math.inf if self.seconds is None else self.seconds

    @property
    def seconds_left(self) -> float | None:
        if self.seconds is None:
            return None
        return self.seconds - (self.elapsed if self.last_hand_at is None else self.last_hand_at)

    @property
    def change_seconds_left(self) -> float | None:
        return None if self.last_hand_at is None else self.closes_at - self.elapsed


@dataclass(frozen=True)
class Unscored:
    """How things stood just before the last scoring."""

    round: Round
    scores: tuple[int, ...]
    played: int


@dataclass(frozen=True)
class State:
    options: Options
    seed: int
    scores: tuple[int, ...]  # points by team, or chips by seat
    phase: Phase = Phase.READY
    asked: int = 0  # the practice question included
    played: int = 0  # questions that have counted
    round: Round | None = None
    winners: tuple[int, ...] = ()  # seats, in either game
    unscored: Unscored | None = None

    @property
    def current(self) -> Round:
        if self.round is None:
            raise LookupError("No question has been asked yet.")
        return self.round

    @property
    def shown_boards(self) -> tuple[str | None, ...]:
        """The boards as the room may see them: blank until the reveal, except in practice."""
        if self.round is None or (self.phase is Phase.ANSWERING and not self.round.practice):
            return (None,) * len(self.options.seats)
        return self.round.boards

    @property
    def open_turns(self) -> tuple[Turn, ...]:
        """Those that may run now. The wall, the screen's keyboard and the real one serve one player each."""
        if self.phase is not Phase.ANSWERING or self.current.together:
            return ()
        turns, seats = self.current.turns, self.options.seats
        if picking := [turn for turn in turns if not turn.writing]:
            return (picking[0],)
        queues = ([turn for turn in turns if seats[turn.seat].typist is typist] for typist in (False, True))
        return tuple(queue[0] for queue in queues if queue)

    def can_go_back_to_wall(self, seat: int) -> bool:
        """Whether this player chose their own word, and it is theirs to take back just now."""
        if self.phase is not Phase.ANSWERING or self.current.way is not Way.PICK:
            return False
        theirs = self.current.turns if self.current.together else self.open_turns
        return any(turn.seat == seat and turn.writing for turn in theirs)

    def on_paper(self, seat: int) -> bool:
        return self.current.way is Way.PAPER and not self.options.seats[seat].computer

    def chance(self, purpose: str) -> Random:
        """Each purpose has its own stream for this question, so no move can shift another's luck."""
        return Random(f"{self.seed}/{self.asked}/{purpose}")
