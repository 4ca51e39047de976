"""A game of The Match Game at one moment."""

import math
from dataclasses import dataclass
from enum import Enum
from random import Random

from game.match_game.flow.errors import BadSetUp
from game.rules.match_game.panel import MEDALS_AT, Medals, Taste
from game.rules.match_game.questions import Answer, Question
from game.rules.match_game.scoring import FULL_GAME, QUESTION_LIMIT, Group
from game.rules.match_game.show import FEWEST_LAMPS, MOST_LAMPS
from game.rules.match_game.wall import CHOICE_KINDS, PLACES, Wall

ANSWER_SECONDS = 60.0
CHANGE_SECONDS = 3.0  # how long picks stay open after the last hand


class Mode(Enum):
    """Names a way to play. What each means is in `ways`."""

    SHOW = "show"
    TEAM = "team"
    PANEL = "panel"
    SINGLES = "singles"


class ShowRound(Enum):
    """Names a round that the Show can have. `show/pool.py` says which is which."""

    THINK_ALIKE = "think alike"
    ABOUT_YOU = "about you"
    QUICK_FIRE = "quick fire"
    WHO_HERE = "who here"
    KEEP_APART = "keep apart"
    MAKE_IT = "make it"
    OWN_WORDS = "own words"


class AnswerBy(Enum):
    PICK = "pick"
    WRITE = "write"
    PAPER = "paper"


class Phase(Enum):
    READY = "ready"  # nothing asked yet
    READING = "reading"  # the question is up and the clock waits
    ANSWERING = "answering"
    REVEAL = "reveal"  # boards closed and groups known, but not scored
    SETTLING = "settling"  # the players are joining and parting boards
    SCORED = "scored"
    OVER = "over"


@dataclass(frozen=True)
class Seat:
    computer: bool = False
    quirky: bool = False  # a computer player that likes unusual answers
    sharer: bool = False  # shares somebody's pad, so answers in a turn of their own
    typist: bool = False  # writes unseen on a real keyboard, so need not wait for the screen
    little_one: bool = False  # cannot spell, so never leaves the wall
    host: int | None = None  # the seat whose pad a sharer shares
    own_board: bool = False  # has a private place to answer, so never needs a turn
    taste: Taste | None = None  # a computer player's, which it follows on a panel

    def needs_turn(self, answer_by: AnswerBy) -> bool:
        if self.computer or self.own_board:
            return False
        return answer_by is AnswerBy.WRITE or (answer_by is AnswerBy.PICK and self.sharer)


@dataclass(frozen=True)
class Options:
    mode: Mode
    seats: tuple[Seat, ...]  # in a team game, the first three play the last three
    seconds: float | None = ANSWER_SECONDS  # None: no clock
    target: int = FULL_GAME  # team game only
    question_limit: int | None = QUESTION_LIMIT  # singles only; None: until someone has no chips
    practice: bool = False
    answer_by: AnswerBy = AnswerBy.PICK
    wall_size: int = PLACES
    per_card: int | None = None  # questions read from each card; None: all
    # The Show only: the rounds before The Big Match, and the lamps that win it.
    rounds: tuple[ShowRound, ...] = (ShowRound.THINK_ALIKE, ShowRound.ABOUT_YOU, ShowRound.QUICK_FIRE)
    lengths: tuple[int, ...] = ()  # of the first rounds, in a game that is fitted to one deck
    lamps: int = FEWEST_LAMPS
    medals_at: Medals = MEDALS_AT  # Panel only; a saved game goes on with those that it began with

    def __post_init__(self) -> None:
        if self.seconds is not None and not 0 < self.seconds < math.inf:
            raise BadSetUp(f"The clock cannot be set to {self.seconds} seconds.")
        if self.target < 1:
            raise BadSetUp(f"A game cannot be played to {self.target} points.")
        if self.question_limit is not None and self.question_limit < 1:
            raise BadSetUp(f"A game cannot end after {self.question_limit} questions.")
        if not FEWEST_LAMPS <= self.lamps <= MOST_LAMPS:
            raise BadSetUp(f"The Big Match cannot be played for {self.lamps} lamps.")
        if not 0 < len(self.rounds) == len(set(self.rounds)):
            raise BadSetUp("A show needs rounds, and has none of them twice.")
        if min(self.lengths, default=1) < 1:
            raise BadSetUp("A round needs a question.")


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
    pad: int | None = None  # the seat whose pad was free for this pick

    @property
    def on_pad(self) -> int:
        """The seat whose device takes this turn."""
        return self.seat if self.pad is None else self.pad

    @property
    def begun(self) -> bool:
        return self.elapsed is not None

    @property
    def seconds_left(self) -> float | None:
        return None if self.seconds is None else self.seconds - (self.elapsed or 0.0)


@dataclass(frozen=True)
class Asking:
    """One question, from being read to being scored. Those who can, answer together; then come turns."""

    question: Question
    answer_by: AnswerBy  # not the game's, for a question with too few answers for a wall
    wall: Wall
    boards: tuple[str | None, ...]  # secret until the reveal: see `view`
    hands: tuple[bool, ...]
    barred: tuple[str, ...] = ()
    practice: bool = False
    seconds: float | None = None
    elapsed: float = 0.0
    together: bool = True
    turns: tuple[Turn, ...] = ()  # those not yet finished
    last_hand_at: float | None = None  # set once all who answer together have
    change_seconds: float = CHANGE_SECONDS
    own_walls: tuple[Wall, ...] = ()  # each seat's own copy of the wall, where they differ
    watching: tuple[int, ...] = ()  # the seats that do not answer this one
    times_up: bool = False
    groups: tuple[Group, ...] = ()  # from the reveal on
    groups_before: tuple[Group, ...] | None = None  # while they are being settled
    result: Result | None = None  # once scored

    def wall_of(self, seat: int) -> Wall:
        return self.own_walls[seat] if self.own_walls else self.wall

    @property
    def all_picked(self) -> bool:
        """Whether every answer came from a tile, which leaves the judge nothing to get wrong."""
        tiles = {None, *(answer.text for answer in self.wall if answer)}
        choices = self.question.known if self.question.kind in CHOICE_KINDS else ()
        return self.answer_by is not AnswerBy.PAPER and set(self.boards) <= tiles.union(choices)

    @property
    def closes_at(self) -> float:
        """The last hand stops the clock, so a late one still gets its full time to change."""
        if self.last_hand_at is not None:
            return self.last_hand_at + self.change_seconds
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
class Played:
    """What is kept of a question once it has been scored."""

    number: int  # in the game, from 1. `Way.go` finds its round
    question: Question  # without its listed answers
    answers: tuple[Answer | None, ...]  # by seat
    groups: tuple[Group, ...]  # largest first, lone answers included
    collectors: tuple[int, ...]
    points: int  # that it won, for all sides together


@dataclass(frozen=True)
class Unscored:
    """How things stood just before the last scoring."""

    asking: Asking
    scores: tuple[int, ...]
    played: int
    streak: int


@dataclass(frozen=True)
class Progress:
    """What a game's State and a View of it both hold."""

    options: Options
    scores: tuple[int, ...]  # by side: points by team, or chips by seat
    phase: Phase = Phase.READY
    asked: int = 0  # the practice question included
    played: int = 0  # questions that have counted
    asking: Asking | None = None
    winners: tuple[int, ...] = ()  # seats, in every way to play
    streak: int = 0  # questions running that went well for the people, or below 0 that did not
    history: tuple[Played, ...] = ()  # oldest first. The printed games keep none

    @property
    def number(self) -> int:
        """The number of the question that is on, from 1."""
        return self.played + (self.phase not in (Phase.SCORED, Phase.OVER))

    @property
    def current(self) -> Asking:
        if self.asking is None:
            raise LookupError("No question has been asked yet.")
        return self.asking

    @property
    def open_turns(self) -> tuple[Turn, ...]:
        """The turns that may run now. Each pad, the screen's keyboard and the real one serve one player."""
        if self.phase is not Phase.ANSWERING or self.current.together:
            return ()
        turns, seats = self.current.turns, self.options.seats
        if picking := [turn for turn in turns if not turn.writing]:
            return tuple(turn for turn in picking if turn.pad is not None) or (picking[0],)
        queues = ([turn for turn in turns if seats[turn.seat].typist is typist] for typist in (False, True))
        return tuple(queue[0] for queue in queues if queue)

    def can_go_back_to_wall(self, seat: int) -> bool:
        """Whether this player chose their own word, and it is theirs to take back just now."""
        if self.phase is not Phase.ANSWERING or self.current.answer_by is not AnswerBy.PICK:
            return False
        theirs = self.current.turns if self.current.together else self.open_turns
        return any(turn.seat == seat and turn.writing for turn in theirs)

    @property
    def still_answering(self) -> tuple[int, ...]:
        """The seats that the part in which people answer together is waiting for."""
        current = self.current
        not_now = {*current.watching, *(turn.seat for turn in current.turns)}

        def takes_part(who: Seat) -> bool:
            if who.own_board:
                return not current.practice  # which teaches only the wall's two presses
            return who.computer or not who.needs_turn(current.answer_by)

        return tuple(
            seat
            for seat, who in enumerate(self.options.seats)
            if current.together and not current.hands[seat] and seat not in not_now and takes_part(who)
        )

    def sits_out(self, seat: int) -> bool:
        """Practice teaches only the wall's two presses, so a phone need not answer it."""
        current = self.current
        excused = current.practice and self.options.seats[seat].own_board and not current.boards[seat]
        return excused or seat in current.watching

    @property
    def writing_on_tv(self) -> int | None:
        """The seat whose turn it is to write where the others could see."""
        seats = self.options.seats
        return next((t.seat for t in self.open_turns if t.writing and not seats[t.seat].typist), None)

    def on_paper(self, seat: int) -> bool:
        """Whether only the room can read this answer. A seat can have changed hands since it was given."""
        current, who = self.current, self.options.seats[seat]
        if current.answer_by is not AnswerBy.PAPER or who.computer or current.boards[seat] is not None:
            return False
        if seat in current.watching:
            return False
        return current.hands[seat] or not who.own_board

    @property
    def any_on_paper(self) -> bool:
        """Whether the players must say who matched. It is known from the reveal on."""
        return any(map(self.on_paper, range(len(self.options.seats))))


@dataclass(frozen=True, kw_only=True)
class State(Progress):
    seed: int
    unscored: Unscored | None = None

    def chance(self, purpose: str) -> Random:
        """Each purpose has its own stream for this question, so no move can shift another's luck."""
        return Random(f"{self.seed}/{self.asked}/{purpose}")
