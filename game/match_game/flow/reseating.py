"""A seat passes between a person and the computer, or to another kind of device, in mid-game."""

from dataclasses import replace

from game.match_game.flow.answering import Step, count_hands
from game.match_game.flow.errors import BadSetUp
from game.match_game.flow.state import AnswerBy, Phase, Seat, State
from game.match_game.flow.turns import first_turns


def reseat(state: State, seats: tuple[Seat, ...]) -> Step:
    """A finished answer stands. Turns that had begun wait for a press, since everybody is looking now."""
    before = state.options.seats
    if len(seats) != len(before):
        raise BadSetUp(f"This game has {len(before)} seats, not {len(seats)}.")
    state = replace(state, options=replace(state.options, seats=seats))
    if state.phase not in (Phase.READING, Phase.ANSWERING):
        return state, []
    current = state.current
    changed = [seat for seat, now in enumerate(seats) if now.computer != before[seat].computer]
    afresh = [seat for seat in changed if current.answer_by is AnswerBy.PAPER or not current.hands[seat]]
    kept = [
        replace(turn, seconds=turn.seconds_left, elapsed=None, pad=None)
        for turn in current.turns
        if not seats[turn.seat].computer
    ]
    owed = [turn for turn in first_turns(seats, current.answer_by, current.seconds) if turn.seat in afresh]
    current = replace(
        current,
        boards=tuple(None if seat in afresh else board for seat, board in enumerate(current.boards)),
        hands=tuple(hand and seat not in afresh for seat, hand in enumerate(current.hands)),
        turns=(*kept, *owed),
    )
    state = replace(state, round=current)
    return count_hands(state, []) if state.phase is Phase.ANSWERING else (state, [])
