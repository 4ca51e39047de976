"""Writing, paper, shared pads, and the players' last word."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.match_game import flow
from game.match_game.flow import AnswerBy, BeginTurn, Join, OwnWord, Part, Phase, Pick, Seat, Tick, Write
from game.rules.errors import IllegalMove
from game.rules.match_game.questions import Answer, Question
from tests.support.codec import from_json, to_json

ZOO = Question("Name an animal", tuple(map(Answer, ["Lion", "Giraffe", "Zebra", "Tiger", "Potato", "Bear"])))
SEATS = {"p": Seat(), "c": Seat(computer=True), "g": Seat(sharer=True), "t": Seat(typist=True)}


def run(state, *actions):
    for action in actions:
        state, _ = flow.step(state, action)
    return state


def settled(state, *changes, agreed=True):
    return run(state, flow.Settle(), *changes, flow.EndSettling(agreed))


def asked(seats, way, question=ZOO, barred=(), **options):
    options = flow.Options(flow.Mode.SINGLES, tuple(SEATS[kind] for kind in seats), answer_by=way, **options)
    return run(flow.new_game(options, 1), flow.Ask(question, barred), flow.StartClock())


def written(*texts, **options):
    state = asked("p" * len(texts), AnswerBy.WRITE, **options)
    for seat, text in enumerate(texts):
        state = run(state, BeginTurn(seat), Write(seat, text, done=True))
    return run(state, Tick(0))


def place(state, text):
    return state.current.wall.index(Answer(text))


def test_the_judge_groups_written_answers():
    assert written("jiraf", "bears", "Giraffe", "").current.groups == ((0, 2), (1,))


def test_a_turn_waits_for_its_writer_and_has_its_own_clock():
    state = run(asked("ppc", AnswerBy.WRITE), Tick(500))
    with pytest.raises(flow.NotYourTurn):
        flow.step(state, BeginTurn(1))
    state = run(state, BeginTurn(0), Tick(59))
    assert [(turn.seat, turn.seconds_left) for turn in state.current.turns] == [(0, 1), (1, 60)]


def test_what_is_written_but_not_confirmed_counts_at_times_up():
    state = run(asked("ppc", AnswerBy.WRITE, seconds=30), BeginTurn(0), Write(0, "lion"))
    state, events = flow.step(state, Tick(30))
    assert flow.TimesUp() in events
    state = run(state, BeginTurn(1), Write(1, "lions"), flow.CallTime())
    assert state.phase is Phase.REVEAL
    assert {0, 1} <= set(state.current.groups[0])


def test_a_typist_types_while_the_pads_take_turns():
    assert [turn.seat for turn in asked("pptt", AnswerBy.WRITE).open_turns] == [0, 2]


def test_an_own_word_is_written_after_everybody_has_picked():
    state = asked("ppg", AnswerBy.PICK)
    state = run(state, OwnWord(0), Pick(1, place(state, "Lion")))
    assert state.open_turns == ()
    state = run(state, Tick(3))
    assert state.open_turns == (flow.Turn(2, writing=False, seconds=60, pad=0),)
    state = run(state, BeginTurn(2), Pick(2, place(state, "Bear")), Tick(3))
    state = run(state, BeginTurn(0), Write(0, "a lyon", done=True), Tick(0))
    assert state.current.groups == ((0, 1), (2,))


def test_a_sharer_cannot_pick_outside_their_turn():
    state = asked("ppg", AnswerBy.PICK)
    with pytest.raises(flow.NotYourTurn):
        flow.step(state, Pick(2, place(state, "Lion")))


def test_paper_is_marked_by_joining():
    state = run(asked("pgggc", AnswerBy.PAPER), Tick(60))
    assert state.current.times_up
    state = run(settled(state, Join(0, 2), Join(0, 4), Part(2)), flow.Score())
    assert state.scores == (38, 33, 33, 33, 38)


def test_identical_answers_are_never_parted_and_empty_boards_never_joined():
    state = written("lion", "LION", "lions", "")
    assert settled(state, Part(0)).current.groups == ((0, 1), (2,))
    with pytest.raises(flow.CannotPart):
        settled(state, Part(2), Part(0))
    with pytest.raises(flow.CannotJoin):
        settled(state, Join(0, 3))


def test_changes_that_are_not_agreed_are_dropped():
    state = written("potato", "spud", "bear")
    assert settled(state, Join(0, 1), agreed=False) == state
    with pytest.raises(flow.WrongPhase):
        run(state, flow.Settle(), flow.Score())


@pytest.mark.parametrize("watcher", [None, 1, 2])
def test_a_view_is_the_same_whatever_another_seat_has_answered(watcher):
    state = asked("ppc", AnswerBy.PICK)
    games = [run(state, Pick(0, place(state, word))) for word in ("Lion", "Bear")]
    assert flow.view(games[0], watcher) == flow.view(games[1], watcher)
    assert flow.view(games[0], 0).current.boards == ("Lion", None, None)
    assert flow.view(run(games[0], flow.CallTime()), watcher).current.boards[0] == "Lion"


def test_only_a_computer_player_is_told_what_is_popular():
    state = asked("ppc", AnswerBy.PICK)
    assert [flow.view(state, seat).current.question == ZOO for seat in (None, 0, 2)] == [False, False, True]
    assert "seed" not in to_json(flow.view(state, 0))


def test_a_barred_answer_in_any_spelling_matches_nobody():
    state = written("jiraffes", "giraffe", "bear", barred=("Giraffe",))
    assert (state.current.groups, flow.barred_seats(state)) == (((2,),), (0, 1))


def test_the_last_scoring_can_be_undone_even_from_the_next_question():
    state = written("potato", "spud", "bear")
    undone = settled(run(settled(state, Join(0, 1)), flow.Score(), flow.Ask(ZOO), flow.Unscore()), Part(1))
    assert (undone.asking, undone.scores, undone.played) == (state.asking, state.scores, 0)
    with pytest.raises(flow.WrongPhase):
        run(undone, flow.Unscore())


def test_too_few_answers_for_a_wall_means_writing_and_computers_pass():
    state = asked("pcc", AnswerBy.PICK, Question("Name Gran's cat", (Answer("Tibbles"),)))
    state = run(state, BeginTurn(0), Write(0, "Tibbles", done=True), Tick(0))
    assert (state.current.answer_by, state.current.boards) == (AnswerBy.WRITE, ("Tibbles", None, None))


def test_an_answer_has_a_length_limit():
    with pytest.raises(flow.BadAnswer):
        written("x" * 25, "a", "b")


seat = st.integers(0, 3)
any_action = st.one_of(
    st.builds(Pick, seat, st.integers(0, 15)),
    st.builds(Write, seat, st.sampled_from(["", "lion", "lyon", "<b>"]), st.booleans()),
    st.builds(Tick, st.sampled_from([0.1, 4, 61])),
    st.builds(Join, seat, seat),
    st.just(flow.Settle()),
    *(st.builds(kind, seat) for kind in (OwnWord, flow.BackToWall, BeginTurn, flow.RaiseHand, Part)),
)


@given(st.sampled_from(AnswerBy), st.lists(any_action, max_size=40))
def test_any_play_survives_json_and_can_reach_the_reveal(way, actions):
    state = asked("pgtc", way)
    for action in actions:
        with contextlib.suppress(IllegalMove):
            state = run(state, action)
        flow.check(state)
    assert from_json(to_json(state), flow.State) == state
    if state.phase is Phase.SETTLING:
        state = run(state, flow.EndSettling(True))
    for _ in range(5):
        state = run(state, *(BeginTurn(turn.seat) for turn in state.open_turns if not turn.begun), Tick(61))
    assert state.phase is Phase.REVEAL
    seats = [member for group in state.current.groups for member in group]
    assert len(seats) == len(set(seats))
