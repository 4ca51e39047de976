"""While the clock runs: people pick, computer players think, and the boards close."""

from dataclasses import replace

from game.computer.match_game import View, choose, think_seconds
from game.flow.match_game.errors import NotAPerson
from game.flow.match_game.events import AllHandsUp, Event, HandUp, Revealed, TimesUp
from game.flow.match_game.scoring import result_of
from game.flow.match_game.state import Phase, State
from game.rules.match_game import groups_of
from game.rules.wall import answer_at


def pick(state: State, seat: int, place: int) -> tuple[State, list[Event]]:
    seats = state.options.seats
    if not 0 <= seat < len(seats) or seats[seat].computer:
        raise NotAPerson(f"No person sits in seat {seat}.")
    return _write(state, seat, answer_at(state.current.wall, place).text)


def tick(state: State, seconds: float) -> tuple[State, list[Event]]:
    """Things happen at their own moments inside a tick, so the frame rate changes nothing."""
    now = state.current.elapsed + seconds
    view = View(state.current.question, state.current.wall)
    events: list[Event] = []
    for ready_at, seat in _thinkers(state):
        if ready_at <= min(now, state.current.closes_at):
            answer = choose(view, state.chance(f"choose/{seat}"))
            state, hand = _write(_at(state, ready_at), seat, answer.text)
            events += hand
    if now < state.current.closes_at:
        return _at(state, now), events
    state, closing = _close_boards(_at(state, state.current.closes_at))
    return state, events + closing


def _thinkers(state: State) -> list[tuple[float, int]]:
    """The computer seats with no answer yet and when each will have one, soonest first."""
    return sorted(
        (think_seconds(state.chance(f"think/{seat}")), seat)
        for seat, sitter in enumerate(state.options.seats)
        if sitter.computer and state.current.boards[seat] is None
    )


def _at(state: State, moment: float) -> State:
    return replace(state, round=replace(state.current, elapsed=moment))


def _write(state: State, seat: int, text: str) -> tuple[State, list[Event]]:
    boards = state.current.boards
    current = replace(state.current, boards=(*boards[:seat], text, *boards[seat + 1 :]))
    events: list[Event] = [HandUp(seat)]
    if current.last_hand_at is None and all(current.hands):
        current = replace(current, last_hand_at=current.elapsed)
        events.append(AllHandsUp())
    return replace(state, round=current), events


def _close_boards(state: State) -> tuple[State, list[Event]]:
    boards = state.current.boards
    empty = tuple(seat for seat, board in enumerate(boards) if board is None)
    current = replace(state.current, times_up=bool(empty), groups=groups_of(boards))
    state = replace(state, phase=Phase.REVEAL, round=current)
    revealed = Revealed(boards, result_of(state))
    return state, [TimesUp(empty), revealed] if empty else [revealed]
