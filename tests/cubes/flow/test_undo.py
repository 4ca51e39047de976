import pytest

from game.cubes import flow
from game.cubes.flow import lessons
from game.cubes.flow.events import Undone
from game.rules.cubes.errors import NotNow
from tests.support.codec import from_json, to_json


def pushed(times):
    states = [flow.step(flow.new_game(flow.Options(), 1), flow.Open(0))[0]]
    for slot in range(1, times + 1):
        states.append(flow.step(states[-1], flow.Push(states[-1].match.turn, slot, 0))[0])
    return states


@pytest.mark.parametrize(("seat", "back_to"), [(1, 2), (0, 1)])
def test_undo_returns_to_before_that_seats_last_push(seat, back_to):
    states = pushed(3)
    reloaded = from_json(to_json(states[-1]), flow.State)
    assert flow.step(reloaded, flow.Undo(seat)) == (states[back_to], (Undone(seat),))


def test_a_seat_that_has_not_pushed_has_nothing_to_undo():
    with pytest.raises(NotNow):
        flow.step(pushed(1)[-1], flow.Undo(0))


def test_a_line_can_be_taken_back_until_the_cards_are_shown():
    exercise = lessons.snatch_exercise(flow.Options(tournament=True), 0)
    state, _ = flow.step(exercise.state, exercise.pushes[0].push)
    assert state.phase is flow.Phase.CALLING and flow.can_undo(state, 0)
    state, _ = flow.step(state, flow.CallMatch(1))
    with pytest.raises(NotNow):
        flow.step(state, flow.Undo(0))
