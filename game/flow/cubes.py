"""Top Trumps Match from the deal to a winner, as a single game or a tournament."""

from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import assert_never

from game.rules import cubes
from game.rules.cubes import Cube, HouseRules, Line, Match, NotNow, NotYourLine, Outcome, Placed, Result, View

SECONDS_TO_CALL = 4.0


@dataclass(frozen=True)
class Options:
    """`starter` opens the first match. `target` and `open_cards` matter only in a tournament."""

    tournament: bool = False
    target: int = 5
    starter: int = 0
    rulebook: bool = False
    little_ones: tuple[bool, bool] = (False, False)
    open_cards: bool = False

    def __post_init__(self) -> None:
        if self.target not in cubes.TOURNAMENT_TARGETS:
            raise ValueError(f"A tournament goes to 5 or 6 points, not {self.target!r}.")
        if self.starter not in cubes.SEATS:
            raise ValueError(f"The starter is seat 0 or 1, not {self.starter!r}.")

    @property
    def house(self) -> HouseRules:
        return cubes.RULEBOOK if self.rulebook else HouseRules(little_ones=self.little_ones)

    @property
    def cards_face_up(self) -> bool:
        return self.tournament and (self.open_cards or any(self.house.little_ones))

    @property
    def points_to_win(self) -> int:
        return self.target if self.tournament else 1


class Phase(Enum):
    OPENING = "opening"
    PUSHING = "pushing"
    CALLING = "calling"
    SCORED = "scored"
    REMIX = "remix"
    OVER = "over"


@dataclass(frozen=True)
class State:
    options: Options
    seed: int
    match: Match
    phase: Phase = Phase.OPENING
    deals: int = 1
    scores: tuple[int, int] = (0, 0)
    call_seconds_left: float = SECONDS_TO_CALL
    result: Result | None = None

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat in cubes.SEATS if self.scores[seat] >= self.options.points_to_win)

    @property
    def to_act(self) -> int | None:
        """The seat that opens, pushes or calls now."""
        if self.phase is Phase.CALLING and self.match.line:
            return self.match.line.seat
        return self.match.turn if self.phase in (Phase.OPENING, Phase.PUSHING) else None


@dataclass(frozen=True)
class Open:
    seat: int


@dataclass(frozen=True)
class Push:
    """`face` is the index, in the held cube, of the face turned towards the pusher."""

    seat: int
    slot: int
    face: int


@dataclass(frozen=True)
class CallMatch:
    seat: int


@dataclass(frozen=True)
class Tick:
    seconds: float


@dataclass(frozen=True)
class NextMatch:
    pass


Action = Open | Push | CallMatch | Tick | NextMatch


@dataclass(frozen=True)
class Dealt:
    starter: int


@dataclass(frozen=True)
class Opened:
    seat: int
    slot: int
    fallen: Placed


@dataclass(frozen=True)
class Pushed:
    """`fallen` is the old cube as it lay in the slot, or None when the empty corner was filled."""

    seat: int
    slot: int
    face: int
    cube: Cube
    fallen: Placed | None


@dataclass(frozen=True)
class StickyTime:
    pass


@dataclass(frozen=True)
class LineMade:
    line: Line


@dataclass(frozen=True)
class Called:
    seat: int
    automatic: bool


@dataclass(frozen=True)
class Scored:
    outcome: Outcome
    scorer: int
    points: int


@dataclass(frozen=True)
class Remix:
    no_legal_push: bool


@dataclass(frozen=True)
class Won:
    seat: int


Event = Dealt | Opened | Pushed | StickyTime | LineMade | Called | Scored | Remix | Won
Step = tuple[State, tuple[Event, ...]]


def new_game(options: Options, seed: int) -> State:
    return State(options, seed, _deal(options, seed, 1, options.starter))


def step(state: State, action: Action) -> Step:
    """Raises an IllegalMove for an action that the rules refuse. A Tick is welcome in every phase."""
    match action:
        case Open(seat):
            return _open(state, seat)
        case Push():
            return _push(state, action)
        case CallMatch(seat):
            return _call(state, seat, automatic=False)
        case Tick(seconds):
            return _tick(state, seconds)
        case NextMatch():
            return _next_match(state)
        case _:
            assert_never(action)


def view(state: State, seat: int) -> View:
    options, cards = state.options, state.match.cards
    all_seen = options.cards_face_up or state.result is not None
    first, second = (
        cards[owner] if all_seen or (options.tournament and owner == seat) else None for owner in cubes.SEATS
    )
    return View(seat, state.match.board, (first, second), state.scores, options.points_to_win)


def chance(state: State) -> Random:
    """Dice for a computer player's next push, so that a saved game goes on as it would have."""
    return Random(f"{state.seed}/{state.deals}/{state.match.pushes}")


def _deal(options: Options, seed: int, number: int, starter: int) -> Match:
    return cubes.deal(Random(f"{seed}/{number}"), starter, options.house)


def _open(state: State, seat: int) -> Step:
    corner = state.match.corner
    fallen = state.match.grid[corner]
    if state.phase is not Phase.OPENING or fallen is None:
        raise NotNow("The corner has been pushed out already.")
    match = cubes.open_match(state.match, seat)
    return replace(state, match=match, phase=Phase.PUSHING), (Opened(seat, corner, fallen),)


def _push(state: State, move: Push) -> Step:
    before = state.match
    if state.phase is not Phase.PUSHING or before.held is None:
        raise NotNow("There is no cube to push now.")
    match = cubes.push(before, move.seat, move.slot, move.face)
    state = replace(state, match=match)
    pushed = Pushed(move.seat, move.slot, move.face, before.held, before.grid[move.slot])
    if match.line:
        return replace(state, phase=Phase.CALLING), (pushed, LineMade(match.line))
    if match.needs_remix:
        early = match.pushes < cubes.PUSHES_BEFORE_REMIX
        return replace(state, phase=Phase.REMIX), (pushed, Remix(no_legal_push=early))
    if match.sticky_time and not before.sticky_time:
        return state, (pushed, StickyTime())
    return state, (pushed,)


def _call(state: State, seat: int, *, automatic: bool) -> Step:
    line = state.match.line
    if state.phase is not Phase.CALLING or line is None:
        raise NotNow("There is no line to call.")
    if seat != line.seat:
        raise NotYourLine("The line is on the other player's side.")
    result = cubes.score(line, state.match.cards, tournament=state.options.tournament)
    first, second = state.scores
    scores = (first, second + result.points) if result.scorer else (first + result.points, second)
    state = replace(state, phase=Phase.SCORED, scores=scores, result=result)
    events = (Called(seat, automatic), Scored(result.outcome, result.scorer, result.points))
    if state.winners:
        return replace(state, phase=Phase.OVER), (*events, Won(result.scorer))
    return state, events


def _tick(state: State, seconds: float) -> Step:
    if not seconds >= 0:  # Written this way round, it refuses NaN too.
        raise ValueError(f"A tick lasts zero seconds or more, not {seconds!r}.")
    line = state.match.line
    if state.phase is not Phase.CALLING or line is None:
        return state, ()
    left = max(0.0, state.call_seconds_left - seconds)
    state = replace(state, call_seconds_left=left)
    return (state, ()) if left else _call(state, line.seat, automatic=True)


def _next_match(state: State) -> Step:
    if state.phase not in (Phase.SCORED, Phase.REMIX):
        raise NotNow("A new deal follows only a scored match or a remix.")
    # A remix is the same match dealt again, so its starter keeps the start.
    starter = state.match.starter if state.phase is Phase.REMIX else cubes.other(state.match.starter)
    deals = state.deals + 1
    match = _deal(state.options, state.seed, deals, starter)
    return State(state.options, state.seed, match, deals=deals, scores=state.scores), (Dealt(starter),)
