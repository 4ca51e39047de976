"""While the clocks run: people answer together and then in turns, and computer players think."""

from dataclasses import replace
from typing import Any, assert_never

from game.match_game.computer import think_seconds
from game.match_game.flow import actions as do
from game.match_game.flow.errors import AlreadyPicked, BadAnswer, NotAPerson, NotYourTurn
from game.match_game.flow.events import AllHandsUp, Event, HandDown, HandUp, TimesUp
from game.match_game.flow.judging import reveal
from game.match_game.flow.state import AnswerBy, State, Turn
from game.match_game.flow.view import view
from game.match_game.flow.ways import go_of, way_of
from game.rules.match_game.wall import answer_at, unbarred
from game.rules.match_game.writing import LONGEST_ANSWER, tidy

Step = tuple[State, list[Event]]


def answer(state: State, action: do.Answering) -> Step:
    if isinstance(action, do.CallTime):
        return _call_time(state)
    seat, seats, current = action.seat, state.options.seats, state.current
    if not 0 <= seat < len(seats) or seats[seat].computer:
        raise NotAPerson(f"No person sits in seat {seat}.")
    _require(seat not in current.watching)
    own_words = go_of(state).round.own_words
    turn = next((turn for turn in state.open_turns if turn.seat == seat), None)
    running = turn if turn and turn.begun else None
    at_the_wall = not running.writing if running else current.together and not seats[seat].sharer
    at_the_wall = at_the_wall and current.answer_by is AnswerBy.PICK
    match action:
        case do.Pick(_, place):
            _require(at_the_wall)
            if current.hands[seat] and not own_words:
                raise AlreadyPicked("The first press stands.")
            return _pick(state, seat, answer_at(current.wall_of(seat), place).text, running)
        case do.TakeBack():
            _require(at_the_wall and current.hands[seat] and not own_words)
            return _take_back(state, seat, running)
        case do.OwnWord():
            _require(own_words and at_the_wall and not (seats[seat].little_one or seats[seat].own_board))
            state = _set_turn(_set_board(state, seat, None, hand=False), seat, None)
            own = Turn(seat, True, current.seconds)
            return count_hands(_change(state, turns=(*state.current.turns, own)), [])
        case do.BackToWall():
            _require(state.can_go_back_to_wall(seat))
            return _back_to_wall(_set_board(state, seat, None, hand=False), seat), []
        case do.BeginTurn():
            _require(turn is not None and not running)
            return _set_turn(state, seat, turn and replace(turn, elapsed=0.0)), []
        case do.Write(_, text, done):
            on_own_board = seats[seat].own_board and current.together and own_words
            _require(running.writing if running else on_own_board)
            return _write(state, seat, tidy(text), done)
        case do.RaiseHand():
            _require(current.answer_by is AnswerBy.PAPER)
            return count_hands(_set_board(state, seat, None), [HandUp(seat)])
        case _:
            assert_never(action)


def _require(allowed: bool) -> None:
    if not allowed:
        raise NotYourTurn("That player cannot do that just now.")


def _pick(state: State, seat: int, text: str, turn: Turn | None) -> Step:
    if turn and not state.current.hands[seat]:
        turn = replace(turn, seconds=state.current.change_seconds, elapsed=0.0)
    return count_hands(_set_turn(_set_board(state, seat, text), seat, turn), [HandUp(seat)])


def _take_back(state: State, seat: int, turn: Turn | None) -> Step:
    turn = turn and replace(turn, seconds=state.current.seconds, elapsed=0.0)
    return count_hands(_set_turn(_set_board(state, seat, None, hand=False), seat, turn), [HandDown(seat)])


def _back_to_wall(state: State, seat: int) -> State:
    current = state.current
    if current.together:
        return count_hands(_set_turn(state, seat, None), [])[0]
    return _set_turn(hide_writing(state), seat, Turn(seat, False, current.seconds, elapsed=0.0))


def hide_writing(state: State) -> State:
    """The room is looking at the screen, so each writer's turn waits for their press again."""
    turns = (
        replace(turn, seconds=turn.seconds_left, elapsed=None) if turn.writing else turn
        for turn in state.current.turns
    )
    return _change(state, turns=tuple(turns))


def _write(state: State, seat: int, text: str, done: bool) -> Step:
    if len(text) > LONGEST_ANSWER:
        raise BadAnswer(f"An answer has at most {LONGEST_ANSWER} characters.")
    state = _set_board(state, seat, text or None, hand=done)
    return count_hands(_set_turn(state, seat, None), [HandUp(seat)]) if done else count_hands(state, [])


def tick(state: State, seconds: float) -> Step:
    """Things happen at their own moments inside a tick, so the frame rate changes nothing."""
    now, together = state.current.elapsed + seconds, state.current.together
    state, events = _think(state, now)
    if not together:
        state = _run_turns(_change(state, elapsed=now), seconds, events)
    elif now < state.current.closes_at:
        return _change(state, elapsed=now), events
    else:
        late = state.still_answering
        state = _change(state, elapsed=state.current.closes_at, together=False, times_up=bool(late))
        events += [TimesUp()] if late else []
    if state.current.turns:
        return state, events
    if not together:  # nobody waits for a computer player once the last writer has finished
        state, hands = _think(state, float("inf"))
        events += hands
    return reveal(state, events)


def _run_turns(state: State, seconds: float, events: list[Event]) -> State:
    called = False
    for turn in state.open_turns:
        if turn.elapsed is None:
            continue
        later = replace(turn, elapsed=turn.elapsed + seconds)
        over = later.seconds_left is not None and later.seconds_left <= 0
        state = _set_turn(state, turn.seat, None if over else later)
        if over and not state.current.hands[turn.seat]:
            state = _change(state, times_up=True)
            events.append(TimesUp())
            called = True
    return hide_writing(state) if called else state


def _call_time(state: State) -> Step:
    return reveal(_change(state, together=False, turns=(), times_up=True), [TimesUp()])


def _think(state: State, until: float) -> Step:
    events: list[Event] = []
    thinkers = sorted(
        (way_of(state).thinking * think_seconds(state.chance(f"think/{seat}")), seat)
        for seat, who in enumerate(state.options.seats)
        if who.computer and not state.current.hands[seat] and seat not in state.current.watching
    )
    for ready_at, seat in thinkers:
        current = state.current
        if ready_at > until or (current.together and ready_at > current.closes_at):
            break
        go = go_of(view(state, seat))
        seen = go.game.current
        allowed = [
            each for each in unbarred(seen.question, seen.barred) if not seen.wall or each in seen.wall
        ]
        chosen = go.round.computer_picks(go, seat, allowed, state.chance(f"choose/{seat}"))
        state = _set_board(
            _change(state, elapsed=max(ready_at, current.elapsed)), seat, chosen.text if chosen else None
        )
        state, events = count_hands(state, [*events, HandUp(seat)])
    return state, events


def count_hands(state: State, events: list[Event]) -> Step:
    """The last hand stops the clock. If one comes down again, the clock goes on from where it stopped."""
    current = state.current
    if current.last_hand_at is not None and state.still_answering:
        return _change(state, elapsed=current.last_hand_at, last_hand_at=None), events
    if current.last_hand_at is None and current.together and not state.still_answering:
        return _change(state, last_hand_at=current.elapsed), [*events, AllHandsUp()]
    return state, events


def _change(state: State, **changes: Any) -> State:
    return replace(state, asking=replace(state.current, **changes))


def _set_board(state: State, seat: int, text: str | None, hand: bool = True) -> State:
    boards, hands = list(state.current.boards), list(state.current.hands)
    boards[seat], hands[seat] = text, hand
    return _change(state, boards=tuple(boards), hands=tuple(hands))


def _set_turn(state: State, seat: int, turn: Turn | None) -> State:
    """Replaces the seat's turn in its place in the queue, or ends it."""
    turns = (turn if each.seat == seat else each for each in state.current.turns)
    return _change(state, turns=tuple(each for each in turns if each))
