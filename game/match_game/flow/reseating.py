"""A seat passes between a person and the computer, or to another kind of device, in mid-game."""

from dataclasses import replace

from game.match_game.flow.answering import Step, count_hands
from game.match_game.flow.errors import BadSetUp
from game.match_game.flow.state import AnswerBy, Asking, Phase, Seat, State
from game.match_game.flow.turns import any_together, first_turns


def reseat(state: State, seats: tuple[Seat, ...]) -> Step:
    """A finished answer stands. Turns that had begun wait for a press, since everybody is looking now."""
    before = state.options.seats
    if len(seats) != len(before):
        raise BadSetUp(f"This game has {len(before)} seats, not {len(seats)}.")
    state = replace(state, options=replace(state.options, seats=seats))
    if state.phase not in (Phase.READING, Phase.ANSWERING):
        return state, []
    state = replace(state, asking=_handed_over(state.current, before, seats))
    return count_hands(state, []) if state.phase is Phase.ANSWERING else (state, [])


def _handed_over(current: Asking, before: tuple[Seat, ...], seats: tuple[Seat, ...]) -> Asking:
    paper = current.answer_by is AnswerBy.PAPER
    changed = {seat for seat, now in enumerate(seats) if now.computer != before[seat].computer}
    afresh = {seat for seat in changed if paper or not current.hands[seat]}
    put_down = {
        seat
        for seat, now in enumerate(seats)
        if before[seat].own_board and not now.own_board and current.together and not current.hands[seat]
    }
    # The wall and the keyboard go on from half a word. Paper cannot.
    wiped = afresh | put_down if paper else afresh
    kept = [
        replace(turn, seconds=turn.seconds_left, elapsed=None, pad=None)
        for turn in current.turns
        if not (seats[turn.seat].computer or seats[turn.seat].own_board)
    ]
    owed = [t for t in first_turns(current, seats) if t.seat in afresh | put_down]
    unanswered = afresh | {turn.seat for turn in current.turns if not current.hands[turn.seat]}
    if not current.together and any(seats[seat].own_board for seat in unanswered):
        current = replace(current, together=True, elapsed=0.0, last_hand_at=None)  # it has no turn to take
    return replace(
        current,
        boards=tuple(None if seat in wiped else board for seat, board in enumerate(current.boards)),
        hands=tuple(hand and seat not in afresh for seat, hand in enumerate(current.hands)),
        turns=(*kept, *owed),
        together=current.together and any_together(current, seats),
    )
