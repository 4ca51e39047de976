"""A way to play is a list of rounds, and a round is data."""

from dataclasses import replace

import pytest

from game.match_game import flow
from game.match_game.flow import WAYS, AnswerBy, Mode, Options, Phase, Seat, go_of, result_of
from game.match_game.flow.rounds.about_you import ABOUT_YOU
from game.match_game.flow.rounds.think_alike import THINK_ALIKE
from game.rules.errors import BadState
from tests.support.match_play import FRUIT
from tests.support.rounds import TWO_AT_A_TIME, WRITTEN, play_in_pair


def game(*seats, played=0, mode=Mode.PAIR):
    return replace(flow.new_game(Options(mode, seats), 1), played=played, asked=played)


def after(state, *actions):
    for action in actions:
        state, _ = flow.step(state, action)
        flow.check(state)
    return state


def asked(state):
    return after(state, flow.Ask(FRUIT), flow.StartClock())


def picked(state, ranks):
    picks = (
        flow.Pick(seat, state.current.wall_of(seat).index(FRUIT.answers[rank]))
        for seat, rank in ranks.items()
    )
    return after(state, *picks, flow.Tick(2))


def test_the_pair_game_has_four_rounds_and_two_questions_are_about_each_player():
    goes = [go_of(game(Seat(), Seat(), played=played)) for played in range(19)]
    assert [(go.round.name, go.round.answering.count, go.points) for go in goes] == [
        *[("Think alike", 4, 10)] * 4,
        *[("About you", 4, 10)] * 4,
        *[("Quick fire", 2, 5)] * 8,
        *[("The Big Match", 8, points) for points in (30, 20, 10)],
    ]
    assert [go.leader for go in goes] == [*[None] * 4, 0, 1, 0, 1, *[None] * 11]


@pytest.mark.parametrize(("streak", "endings"), [(1, [17, 18, 19]), (-1, [19])])
def test_only_a_big_match_or_its_third_miss_ends_the_show(streak, endings):
    states = (replace(game(Seat(), Seat(), played=played), streak=streak) for played in range(20))
    assert [state.played for state in states if WAYS[Mode.PAIR].is_over(state)] == endings


def test_a_save_that_is_past_its_last_round_is_impossible():
    with pytest.raises(BadState):
        flow.check(game(Seat(), Seat(), played=19))


@pytest.mark.parametrize(("each", "points"), [(THINK_ALIKE, 20), (ABOUT_YOU, 10)])
def test_the_largest_match_scores_unless_there_is_a_leader_to_match(monkeypatch, each, points):
    play_in_pair(monkeypatch, each, seats=5)
    state = picked(asked(game(*[Seat()] * 5)), {0: 0, 1: 0, 2: 1, 3: 1, 4: 1})
    assert result_of(state).changes == (points,)


@pytest.mark.parametrize(
    "watcher", [Seat(), Seat(computer=True), Seat(sharer=True, host=0), Seat(own_board=True)]
)
def test_those_who_watch_are_not_waited_for_and_cannot_answer(monkeypatch, watcher):
    play_in_pair(monkeypatch, TWO_AT_A_TIME, seats=3)
    state = after(asked(game(Seat(), Seat(), watcher)), flow.Tick(10))
    assert (state.still_answering, state.current.turns) == ((0, 1), ())
    with pytest.raises((flow.NotYourTurn, flow.NotAPerson)):
        flow.step(state, flow.Pick(2, 0))
    state = after(picked(state, {0: 1, 1: 1}), flow.Score())
    assert (state.scores, state.current.boards[2]) == ((10,), None)
    assert asked(state).current.watching == (0,)


def test_one_game_can_have_a_round_of_writing_and_then_one_of_tiles(monkeypatch):
    play_in_pair(monkeypatch, WRITTEN, THINK_ALIKE)
    state = asked(game(Seat(own_board=True), Seat(own_board=True), played=1))
    assert state.current.answer_by is AnswerBy.WRITE
    state = after(state, flow.Write(0, "jiraf", True), flow.Write(1, "giraffe", True), flow.Tick(5))
    state = asked(after(state, flow.Score()))
    assert (state.phase, state.scores, len(state.current.wall)) == (Phase.ANSWERING, (20,), 4)
    with pytest.raises(flow.NotYourTurn):
        flow.step(state, flow.Write(0, "kiwi"))


def test_nobody_leaves_one_press_tiles_to_write():
    with pytest.raises(flow.NotYourTurn):
        flow.step(asked(game(Seat(), Seat())), flow.OwnWord(0))
