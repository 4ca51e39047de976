"""Seats that have a private place to answer, and seats that gain or lose one."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.match_game import flow
from game.match_game.flow import AnswerBy, BeginTurn, Phase, Pick, RaiseHand, Seat, Tick, Write
from game.rules.errors import IllegalMove
from game.rules.match_game.questions import Answer, Question

ZOO = Question("Name an animal", tuple(map(Answer, ["Lion", "Giraffe", "Zebra", "Tiger"])))
SEATS = {"p": Seat(), "c": Seat(computer=True), "g": Seat(sharer=True), "o": Seat(own_board=True)}


def run(state, *actions):
    for action in actions:
        state, _ = flow.step(state, action)
    return state


def seated(kinds):
    return flow.Reseat(tuple(SEATS[kind] for kind in kinds))


def asked(kinds, answer_by=AnswerBy.WRITE, mode=flow.Mode.SINGLES, **options):
    options = flow.Options(mode, seated(kinds).seats, answer_by=answer_by, **options)
    return run(flow.new_game(options, 1), flow.Ask(ZOO), flow.StartClock())


@pytest.mark.parametrize("answer_by", AnswerBy)
def test_they_all_write_at_once_and_the_judge_matches_them(answer_by):
    state = run(asked("ooo", answer_by), Write(2, "jir"), Write(0, "giraffe", True), Write(1, "cat", True))
    state = run(state, Write(2, "jiraf", True), Tick(flow.CHANGE_SECONDS))
    assert state.current.groups == ((0, 2), (1,)) and not state.any_on_paper


def test_what_was_not_sent_counts_at_times_up():
    state = run(asked("ooo"), Write(0, "lion"), Write(1, "Lion", True), Tick(60))
    assert state.current.times_up and state.current.groups == ((0, 1),)


def test_changing_a_sent_word_takes_the_hand_down_and_starts_the_clock_where_it_stopped():
    state = run(asked("ooo"), Tick(10), *(Write(seat, "cat", True) for seat in range(3)), Tick(2))
    state = run(state, Write(0, "ca"), Tick(20))
    assert state.still_answering == (0,) and state.current.seconds_left == 30


def test_pad_writers_take_their_turns_afterwards_and_nothing_can_be_changed_then():
    state = run(asked("opo"), Write(0, "cat", True), Write(2, "dog", True), Tick(flow.CHANGE_SECONDS))
    assert [turn.seat for turn in state.open_turns] == [1]
    with pytest.raises(flow.NotYourTurn):
        flow.step(state, Write(0, "cow"))


def test_an_own_board_is_not_lent_to_a_sharer():
    state = run(asked("opgg", AnswerBy.PICK), Tick(60))
    assert [(turn.seat, turn.on_pad) for turn in state.open_turns] == [(2, 1)]


def test_the_pair_game_takes_no_written_word():
    with pytest.raises(flow.NotYourTurn):
        flow.step(asked("oo", AnswerBy.PICK, flow.Mode.SHOW), Write(0, "cat"))


def test_practice_does_not_wait_for_them():
    assert asked("opo", AnswerBy.PICK, practice=True).still_answering == (1,)


def test_a_pad_that_takes_over_has_a_turn_and_the_half_written_word():
    state = run(asked("oop"), Write(0, "gir"), Write(1, "cat", True), seated("pop"), Tick(3))
    assert {turn.seat for turn in state.current.turns} == {0, 2} and not state.current.together
    assert state.current.boards == ("gir", "cat", None)


def test_on_paper_a_sent_word_stands_and_half_a_word_does_not():
    state = run(asked("ooo", AnswerBy.PAPER), Write(0, "gir"), Write(1, "cat", True), seated("ppo"))
    state = run(state, RaiseHand(0), Write(2, "cat", True), Tick(3))
    assert [state.on_paper(seat) for seat in range(3)] == [True, False, False]
    assert state.current.groups == ((1, 2), (0,))


def test_the_computer_answers_afresh_for_a_writer_who_has_gone():
    state = run(asked("ooo"), Write(0, "gir"), seated("coo"), Tick(6))
    assert state.current.boards[0] in ZOO.known and state.still_answering == (1, 2)


@pytest.mark.parametrize("answer_by", [AnswerBy.PICK, AnswerBy.WRITE])
def test_a_sharer_who_gets_one_while_waiting_for_a_turn_answers_on_it(answer_by):
    state = run(asked("pgc", answer_by), Tick(60))
    state = run(state, *[BeginTurn(0), Tick(60)] * (answer_by is AnswerBy.WRITE), seated("poc"))
    assert 1 in state.still_answering and state.current.seconds_left == 60
    assert run(state, Write(1, "cat", True), Tick(60), Tick(3)).current.boards[1] == "cat"


_seat = st.integers(0, 2)
_moves = st.one_of(
    st.builds(Write, _seat, st.sampled_from(["", "cat", "Lion"]), st.booleans()),
    st.builds(Pick, _seat, st.integers(0, 3)),
    *(st.builds(move, _seat) for move in (BeginTurn, RaiseHand, flow.OwnWord, flow.BackToWall)),
    st.builds(Tick, st.sampled_from([0.5, 3.0, 40.0])),
    st.builds(seated, st.sampled_from(["ooo", "poo", "pgo", "cop", "ppp", "pgc", "occ", "poc"])),
)


@settings(max_examples=300, derandomize=True)
@given(st.sampled_from(AnswerBy), st.sampled_from([None, 60.0]), st.lists(_moves, max_size=25))
def test_however_seats_change_hands_the_question_can_be_saved_and_finished(answer_by, seconds, moves):
    state = asked("opo", answer_by, seconds=seconds)
    for move in moves:
        with contextlib.suppress(IllegalMove):
            state = run(state, move)
        flow.check(state)
        assert not any(state.options.seats[turn.seat].own_board for turn in state.current.turns)
    tile = next((place for place, answer in enumerate(state.current.wall) if answer), 0)
    for _round in range(5):
        for seat in range(3):
            for move in (BeginTurn(seat), Write(seat, "cat", True), Pick(seat, tile), RaiseHand(seat)):
                with contextlib.suppress(IllegalMove):
                    state = run(state, move)
        state = run(state, Tick(6))
    assert state.phase is Phase.REVEAL
    flow.check(run(state, flow.Score()))
