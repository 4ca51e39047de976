"""The Panel game with no display, what it shares with the Show, and the moments that a host calls."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.match_game import flow
from game.match_game.flow import Mode, Moment, Options, Phase, Seat, State, go_of, result_of, view
from game.rules.errors import IllegalMove
from game.rules.match_game.questions import Answer, Question
from tests.support.codec import from_json, to_json
from tests.support.rounds import (
    COMPUTER,
    FRUIT,
    MATCH,
    MISS,
    PERSON,
    after,
    ask,
    picked,
    played,
    revealed,
    show,
)

PETS = Question("Name a pet", tuple(map(Answer, ["Dog", "Cat", "Fish", "Rabbit", "Horse", "Snake"])))


def panel(players=1, seed=1):
    return flow.new_game(Options(Mode.PANEL, (PERSON,) * players + (COMPUTER,) * 6), seed)


def reveal_order(state):
    return go_of(state).round.reveal_order(go_of(state), result_of(state))


def moments(state, *questions):
    called = []
    for ranks in questions:
        state, (scored, *_) = flow.step(revealed(state, ranks), flow.Score())
        called.append(scored.moment)
    return called


def test_empty_boards_score_nothing():
    assert played(show(), (None, None)).scores == played(panel(), (None,)).scores == (0,)


@pytest.mark.parametrize("game", [show(), panel(2)], ids=["show", "panel"])
def test_a_view_hides_the_other_players_pick(game):
    one, other = (picked(ask(game), (rank, 2)) for rank in (0, 1))
    assert view(one, 1) == view(other, 1) and view(one, None) == view(other, None)
    assert view(one, 0).current.boards[:2] == ("Apple", None)
    assert view(after(one, flow.Tick(100)), None).current.boards[:2] == ("Apple", "Cherry")


@pytest.mark.parametrize("seats", [6, 9])
def test_the_wrong_number_cannot_play(seats):
    with pytest.raises(flow.BadSetUp):
        flow.new_game(Options(Mode.PANEL, (PERSON,) * seats), 1)


@given(st.integers(0, 999), st.integers(1, 2), st.integers(0, 3))
def test_eight_questions_score_for_each_panellist_matched_and_never_for_a_rival(seed, players, rank):
    state, expected = panel(players, seed), [0] * players
    for worth in (1, 1, 1, 1, 1, 1, 2, 2):
        assert state.phase is not Phase.OVER
        state = played(state, (0, rank)[:players])
        boards = state.current.boards
        assert set(state.current.wall) == set(FRUIT.answers[:4]) and set(boards) <= set(FRUIT.known[:4])
        expected = [score + worth * boards[players:].count(boards[n]) for n, score in enumerate(expected)]
        assert list(state.scores) == expected
    assert state.phase is Phase.OVER


def test_three_matches_running_are_a_streak_and_one_after_two_misses_is_a_comeback():
    assert moments(show(), MATCH, MATCH, MATCH, MISS, MATCH, MISS, MISS, MATCH) == [
        *(Moment.SCORE, Moment.SCORE, Moment.STREAK, Moment.MISS),
        *(Moment.SCORE, Moment.MISS, Moment.MISS, Moment.COMEBACK),
    ]


def test_taking_the_lead_from_a_rival_is_a_comeback():
    by_matches = {}
    for seed in range(30):
        state = revealed(replace(panel(2, seed), scores=(0, 1)), (0, None))
        _, (scored,) = flow.step(state, flow.Score())
        by_matches.setdefault(min(2, scored.result.scores[0]), set()).add(scored.moment)
    assert by_matches == {0: {Moment.MISS}, 1: {Moment.SCORE}, 2: {Moment.COMEBACK}}


@given(st.sampled_from([Mode.TEAM, Mode.SINGLES]), st.tuples(*[st.integers(0, 5)] * 6))
def test_in_the_printed_games_a_board_that_scores_turns_last(mode, ranks):
    state = revealed(flow.new_game(Options(mode, (PERSON,) * 6), 1), ranks)
    result = result_of(state)
    order = reveal_order(state)
    assert sorted(order) == list(range(6))
    assert order[-1] in (result.collectors or order)


def test_any_free_pad_takes_the_next_waiting_player():
    seats = (PERSON, PERSON, *[Seat(sharer=True, host=0)] * 4)
    state = ask(flow.new_game(Options(Mode.SINGLES, seats), 1))
    state = after(picked(state, MATCH), flow.Tick(10))

    def on_pads():
        return {turn.on_pad: turn.seat for turn in state.open_turns}

    assert on_pads() == {0: 2, 1: 3}
    for done, then in ((3, {0: 2, 1: 4}), (4, {0: 2, 1: 5}), (2, {1: 5}), (5, {})):
        place = state.current.wall.index(FRUIT.answers[0])
        state = after(state, flow.BeginTurn(done), flow.Pick(done, place), flow.Tick(10))
        assert on_pads() == then
    assert state.phase is Phase.REVEAL and set(state.current.boards) == {"Apple"}


GUEST = Seat(sharer=True, host=0)
COUCHES = st.sampled_from([(PERSON, PERSON), (PERSON, GUEST), (PERSON, COMPUTER), (COMPUTER, COMPUTER)])
SEATS = st.integers(0, 2)
COMMANDS = st.one_of(
    st.builds(flow.Pick, SEATS, st.integers(-1, 8)),
    st.builds(flow.Tick, st.sampled_from([0.0, 0.5, 2.0, 7.0, 61.0])),
    *(
        st.builds(kind, SEATS)
        for kind in (flow.BeginTurn, flow.OwnWord, flow.BackToWall, flow.Part, flow.TakeBack)
    ),
    st.builds(flow.Write, SEATS, st.sampled_from(["", "apples", "kiwi"]), st.booleans()),
    st.builds(flow.Join, SEATS, SEATS),
    st.builds(flow.EndSettling, st.booleans()),
    st.sampled_from([flow.CallTime(), flow.Skip(), flow.Settle(), flow.Unscore()]),
    st.builds(flow.Reseat, COUCHES),
)


def onward(state):
    """The command that takes the game a step nearer its end."""
    if state.phase in (Phase.READY, Phase.SCORED):
        return flow.Ask((FRUIT, PETS)[state.asked % 2])
    if waiting := [turn for turn in state.open_turns if not turn.begun]:
        return flow.BeginTurn(waiting[0].seat)
    by_phase = {Phase.READING: flow.StartClock(), Phase.REVEAL: flow.Score()}
    return (
        flow.EndSettling(True) if state.phase is Phase.SETTLING else by_phase.get(state.phase, flow.Tick(61))
    )


@pytest.mark.parametrize(("mode", "before"), [(Mode.SHOW, 0), (Mode.SHOW, 13), (Mode.PANEL, 5)])
@given(
    couch=COUCHES,
    seed=st.integers(0, 99),
    steps=st.lists(st.tuples(st.integers(0, 2), COMMANDS), min_size=15),
)
def test_any_commands_leave_a_sound_game_that_can_be_stored_and_finished(mode, before, couch, seed, steps):
    panellists = (COMPUTER,) * 6 * (mode is Mode.PANEL)
    state = replace(flow.new_game(Options(mode, couch + panellists), seed), played=before, asked=before)
    for further, command in steps:
        for _ in range(further):
            state = after(state, onward(state))
        with suppress(IllegalMove):
            reseating = isinstance(command, flow.Reseat)
            state = after(state, flow.Reseat(command.seats + panellists) if reseating else command)
        flow.check(state)
        assert from_json(to_json(state), State) == state
    for _ in range(150):
        state = after(state, onward(state))
    flow.check(state)
    assert state.phase is Phase.OVER
