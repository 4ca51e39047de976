"""The Pair and Panel games with no display, and the moments that a host calls."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.match_game import flow
from game.match_game.flow import Mode, Moment, Options, Phase, Seat, State, go_of, result_of, view, way_of
from game.rules.errors import IllegalMove
from game.rules.match_game.questions import Answer, Question
from tests.support.codec import from_json, to_json

FRUIT = Question(
    "Name a fruit",
    tuple(map(Answer, ["Apple", "Banana", "Cherry", "Grape", "Lemon", "Mango", "Peach", "Pear", "Plum"])),
)
PETS = Question("Name a pet", tuple(map(Answer, ["Dog", "Cat", "Fish", "Rabbit", "Horse", "Snake"])))
PERSON, COMPUTER = Seat(), Seat(computer=True)
MATCH, MISS, NEAR = (0, 0), (0, -1), (0, 1)  # each player's pick, by its popularity


def pair(seed=1, seats=(PERSON, PERSON), **options):
    return flow.new_game(Options(Mode.PAIR, seats, **options), seed)


def panel(players=1, seed=1):
    return flow.new_game(Options(Mode.PANEL, (PERSON,) * players + (COMPUTER,) * 6), seed)


def after(state, *actions):
    for action in actions:
        state, _ = flow.step(state, action)
    return state


def ask(state, question=FRUIT):
    return after(state, way_of(state).another_try(state) or flow.Ask(question), flow.StartClock())


def on_show(state):
    return [answer for answer in state.current.question.answers if answer in state.current.wall]


def picked(state, ranks):
    for seat, rank in enumerate(ranks):
        if rank is not None:
            state = after(state, flow.Pick(seat, state.current.wall_of(seat).index(on_show(state)[rank])))
    return state


def revealed(state, ranks):
    return after(picked(ask(state), ranks), flow.Tick(100))


def played(state, *questions):
    for ranks in questions:
        state = after(revealed(state, ranks), flow.Score())
    return state


def reveal_order(state):
    return go_of(state).round.reveal_order(go_of(state), result_of(state))


def moments(state, *questions):
    called = []
    for ranks in questions:
        state, (scored, *_) = flow.step(revealed(state, ranks), flow.Score())
        called.append(scored.moment)
    return called


@pytest.fixture(scope="module")
def big_match():
    """A pair who come to the last round with 70 points."""
    return played(pair(), *[MATCH] * 7, *[MISS] * 9)


def test_a_perfect_show_is_worth_150_and_goes_on_past_100():
    state, shown = pair(), []
    while state.phase is not Phase.OVER:
        state = played(state, MATCH)
        shown.append((len(state.current.wall), *state.current.result.changes))
    assert shown == [(4, 10)] * 8 + [(2, 5)] * 8 + [(8, 30)]
    assert (state.scores, state.winners) == ((150,), (0, 1))


def test_each_has_the_four_most_popular_answers_shuffled_separately():
    rounds = [ask(pair(seed)).current for seed in range(400)]
    assert all(set(each.wall_of(0)) == set(each.wall_of(1)) == set(FRUIT.answers[:4]) for each in rounds)
    for place in range(4):
        assert 70 < sum(each.wall_of(0)[place] == each.wall_of(1)[place] for each in rounds) < 130
        assert 70 < sum(each.wall_of(0)[place] == FRUIT.answers[0] for each in rounds) < 130


@pytest.mark.parametrize(("misses", "score", "winners"), [(0, 100, (0, 1)), (1, 90, ()), (2, 80, ())])
def test_the_big_match_is_worth_less_at_each_try_and_100_wins(big_match, misses, score, winners):
    state = played(big_match, *[MISS] * misses, MATCH)
    assert (state.phase, state.scores, state.winners) == (Phase.OVER, (score,), winners)


def test_there_is_no_fourth_try(big_match):
    state = played(big_match, MISS, MISS, MISS)
    assert (state.phase, state.scores, state.winners) == (Phase.OVER, (70,), ())


def test_both_picks_of_a_missed_try_are_barred_and_the_rest_stay_put(big_match):
    first = played(big_match, NEAR)
    second = ask(first, PETS)
    assert second.current.question == FRUIT and set(second.current.barred) == {"Apple", "Banana"}
    for seat in range(2):
        before = first.current.wall_of(seat)
        assert second.current.wall_of(seat) == tuple(None if a in FRUIT.answers[:2] else a for a in before)
        with pytest.raises(IllegalMove):
            flow.step(second, flow.Pick(seat, before.index(FRUIT.answers[0])))
    assert on_show(ask(played(first, NEAR))) == list(FRUIT.answers[4:8])


def test_a_try_that_one_player_missed_bars_only_the_pick_that_was_made(big_match):
    assert ask(played(big_match, (None, 2))).current.barred == ("Cherry",)


def test_a_skipped_try_is_followed_by_the_new_questions_own_answers(big_match):
    state = ask(after(ask(played(big_match, MISS)), flow.Skip()), PETS)
    assert set(state.current.wall_of(0)) == set(state.current.wall_of(1)) == set(PETS.answers)


@pytest.mark.parametrize(("before", "seconds"), [(0, 60), (7, 60), (8, 6), (15, 6), (16, 60)])
def test_time_is_up_after_a_minute_or_six_seconds_of_quick_fire(before, seconds):
    reading = after(played(pair(), *[MISS] * before), flow.Ask(FRUIT), flow.Tick(500))
    state = after(reading, flow.StartClock(), flow.Pick(0, 0), flow.Tick(seconds - 0.25))
    assert state.phase is Phase.ANSWERING
    state, events = flow.step(state, flow.Tick(0.25))
    assert flow.TimesUp() in events and result_of(state).changes == (0,)


def test_with_the_clock_off_quick_fire_waits_too():
    state = ask(played(pair(seconds=None), *[MISS] * 8))
    assert after(state, flow.Tick(1000)).phase is Phase.ANSWERING


def test_empty_boards_score_nothing():
    assert played(pair(), (None, None)).scores == played(panel(), (None,)).scores == (0,)


@pytest.mark.parametrize("game", [pair(), panel(2)], ids=["pair", "panel"])
def test_a_view_hides_the_other_players_pick(game):
    one, other = (picked(ask(game), (rank, 2)) for rank in (0, 1))
    assert view(one, 1) == view(other, 1) and view(one, None) == view(other, None)
    assert view(one, 0).current.boards[:2] == ("Apple", None)
    assert view(after(one, flow.Tick(100)), None).current.boards[:2] == ("Apple", "Cherry")


@pytest.mark.parametrize(
    ("mode", "seats"), [(Mode.PAIR, 1), (Mode.PAIR, 3), (Mode.PANEL, 6), (Mode.PANEL, 9)]
)
def test_the_wrong_number_cannot_play(mode, seats):
    with pytest.raises(flow.BadSetUp):
        flow.new_game(Options(mode, (PERSON,) * seats), 1)


@given(st.integers(0, 999), st.integers(1, 2), st.integers(0, 7))
def test_eight_questions_score_for_each_panellist_matched_and_never_for_a_rival(seed, players, rank):
    state, expected = panel(players, seed), [0] * players
    for worth in (1, 1, 1, 1, 1, 1, 2, 2):
        assert state.phase is not Phase.OVER
        state = played(state, (0, rank)[:players])
        boards = state.current.boards
        assert set(state.current.wall) == set(FRUIT.answers[:8]) and set(boards) <= set(FRUIT.known[:8])
        expected = [score + worth * boards[players:].count(boards[n]) for n, score in enumerate(expected)]
        assert list(state.scores) == expected
    assert state.phase is Phase.OVER


def test_three_matches_running_are_a_streak_and_one_after_two_misses_is_a_comeback():
    assert moments(pair(), MATCH, MATCH, MATCH, MISS, MATCH, MISS, NEAR, MATCH) == [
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


@pytest.mark.parametrize(
    ("before", "score", "called"),
    [(8, 80, False), (11, 90, False), (11, 95, True), (12, 100, False), (16, 65, False), (16, 70, True)],
)
def test_match_point_is_a_question_that_could_bring_the_pair_to_100(before, score, called):
    state = ask(replace(pair(), played=before, asked=before, scores=(score,)))
    assert way_of(state).match_point(state) is called


def test_the_truth_turns_after_the_guess():
    states = [revealed(played(pair(), *[MISS] * before), MATCH) for before in range(4, 8)]
    assert [reveal_order(each)[-1] for each in states] == [0, 1, 0, 1]


@given(st.integers(0, 999), st.integers(0, 7))
def test_a_panellist_who_matches_turns_last(seed, rank):
    state = revealed(panel(seed=seed), (rank,))
    order, (own, *theirs) = reveal_order(state), state.current.boards
    assert sorted(order) == list(range(7)) and order[0] == 0
    assert (state.current.boards[order[-1]] == own) == (own in theirs)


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
    *(st.builds(kind, SEATS) for kind in (flow.BeginTurn, flow.OwnWord, flow.BackToWall, flow.Part)),
    st.builds(flow.Write, SEATS, st.sampled_from(["", "apples", "kiwi"]), st.booleans()),
    st.builds(flow.Join, SEATS, SEATS),
    st.builds(flow.EndSettling, st.booleans()),
    st.sampled_from([flow.CallTime(), flow.Skip(), flow.Settle(), flow.Unscore()]),
    st.builds(flow.Reseat, COUCHES),
)


def onward(state):
    """The command that takes the game a step nearer its end."""
    if state.phase in (Phase.READY, Phase.SCORED):
        return way_of(state).another_try(state) or flow.Ask((FRUIT, PETS)[state.asked % 2])
    if waiting := [turn for turn in state.open_turns if not turn.begun]:
        return flow.BeginTurn(waiting[0].seat)
    by_phase = {Phase.READING: flow.StartClock(), Phase.REVEAL: flow.Score()}
    return (
        flow.EndSettling(True) if state.phase is Phase.SETTLING else by_phase.get(state.phase, flow.Tick(61))
    )


@pytest.mark.parametrize(("mode", "before"), [(Mode.PAIR, 0), (Mode.PAIR, 15), (Mode.PANEL, 5)])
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
