import math
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.match_game import flow
from game.match_game.flow import Ask, HandUp, Mode, Options, Phase, Pick, Score, Seat, StartClock, Tick, step
from game.rules.errors import IllegalMove
from game.rules.match_game.questions import Answer, Question
from tests.support.codec import from_json, to_json

quick = settings(derandomize=True, deadline=None, max_examples=30)
PETS = Question("Name a pet", tuple(Answer(text, "🐱") for text in "abcdefghijklmnop"))
DECK = [replace(PETS, text=f"Name pet {number}") for number in range(7)]


def game(seats="ppp", mode=Mode.SINGLES, seed=1, **options):
    """Seats are spelled p for a person and c for the computer."""
    return flow.new_game(Options(mode, tuple(Seat(kind == "c") for kind in seats), **options), seed)


def run(state, *actions):
    events = []
    for action in actions:
        state, more = step(state, action)
        events += more
    return state, events


def begin(state):
    return run(state, Ask(DECK[state.asked % len(DECK)]), StartClock())[0]


def picks(state, answers):
    texts = [answer.text for answer in state.current.wall]
    return [Pick(seat, texts.index(text)) for seat, text in enumerate(answers) if text != "-"]


def play(state, answers):
    state = begin(state)
    return run(state, *picks(state, answers), Tick(60), Score())[0]


def test_the_clock_waits_while_the_question_is_read():
    state, _ = step(game("pcc"), Ask(PETS))
    assert step(state, Tick(100)) == (state, [])
    assert state.current.seconds_left == 60


def test_a_pick_can_change_until_two_seconds_after_the_last_hand():
    state = begin(game())
    state, events = run(state, Tick(59), *picks(state, "abc"), Tick(1.5), *picks(state, "b--"))
    assert events == [HandUp(0), HandUp(1), HandUp(2), flow.AllHandsUp(), HandUp(0)]
    assert (state.current.seconds_left, state.current.change_seconds_left) == (1, 0.5)
    state, events = step(state, Tick(0.5))
    assert events == [flow.Revealed(("b", "b", "c"), flow.result_of(state))]
    assert state.scores == (35, 35, 35)
    with pytest.raises(flow.WrongPhase):
        step(state, Pick(0, 0))
    assert step(state, Score())[0].scores == (36, 36, 33)


def test_times_up_leaves_empty_boards_matching_nobody():
    state = begin(game("pppp"))
    state, _ = run(state, *picks(state, "a-a-"), Tick(59.5))
    assert state.phase is Phase.ANSWERING
    state, events = step(state, Tick(9))
    assert (events[0], state.current.hands) == (flow.TimesUp(), (True, False, True, False))
    assert state.current.times_up and state.current.seconds_left == 0
    assert events[1].result.changes == (2, -2, 2, -2)


def test_a_computer_that_is_still_thinking_misses_a_very_short_clock():
    state, events = step(begin(game("ccc", seconds=0.5)), Tick(10))
    assert (events[0], state.current.boards) == (flow.TimesUp(), (None, None, None))


def test_with_no_clock_the_game_waits():
    state, _ = step(begin(game(seconds=None)), Tick(9999))
    assert (state.phase, state.current.seconds_left) == (Phase.ANSWERING, None)


def test_practice_shows_picks_and_has_no_clock_no_score_and_no_count():
    state = begin(game(practice=True, question_limit=1))
    state, _ = run(state, Tick(999), *picks(state, "aab"))
    assert flow.view(state, None).current.boards == ("a", "a", "b")
    state, _ = run(state, Tick(3), Score())
    assert (state.phase, state.scores, state.played) == (Phase.SCORED, (35, 35, 35), 0)
    assert state.current.result.people_matches == ((0, 1),)
    assert play(state, "aab").winners == (0, 1)


def test_a_match_across_teams_is_told_but_scores_nothing():
    result = play(game("pppppp", Mode.TEAM), "abcadd").current.result
    assert result.people_matches == ((0, 3), (4, 5))
    assert (result.collectors, result.changes) == ((4, 5), (0, 10))


def test_matches_with_the_computer_are_not_between_people():
    alone = play(game("pcc"), "---").current.boards[1]
    result = play(game("pcc"), alone).current.result
    assert result.groups[0][:2] == (0, 1)
    assert result.people_matches == ()


def test_level_teams_play_on():
    state = play(replace(game("pppppp", Mode.TEAM), scores=(90, 80)), "aabccc")
    assert (state.phase, state.scores) == (Phase.SCORED, (100, 100))
    state = play(state, "abcdde")
    assert (state.phase, state.winners) == (Phase.OVER, (3, 4, 5))


def test_a_wash_out_moves_no_chips():
    result = play(game("pppp"), "abab").current.result
    assert (result.wash_out, result.collectors, result.changes) == (True, (), (0, 0, 0, 0))


def test_running_out_of_chips_ends_singles():
    state = play(replace(game(), scores=(52, 52, 1)), "aab")
    assert (state.current.result.changes, state.winners) == ((1, 1, -1), (0, 1))


@pytest.mark.parametrize(("mode", "target"), [(Mode.TEAM, 100), (Mode.TEAM, 50), (Mode.SINGLES, 100)])
def test_computers_play_to_a_winner(mode, target):
    state = game("cccccc", mode, target=target)
    for _ in range(100):
        before, state = state, play(state, "")
        if state.phase is Phase.OVER:
            break
    assert state.winners
    if mode is Mode.TEAM:
        assert max(state.scores) >= target
        assert max(before.scores) < target or len(set(before.scores)) == 1
    else:
        assert state.played == 12


@quick
@given(st.integers(), st.integers(0, 15), st.integers(0, 15))
def test_nothing_before_the_reveal_depends_on_a_pick(seed, one, other):
    start = begin(game("pcc", seed=seed))
    (a, told_a), (b, told_b) = (
        run(start, Pick(0, place), Tick(2.6), Pick(0, place)) for place in (one, other)
    )
    assert told_a == told_b
    assert flow.view(a, None).current.boards == flow.view(b, None).current.boards == (None,) * 3
    with pytest.raises(flow.WrongPhase):
        flow.result_of(a)


@quick
@given(st.integers(), st.integers(0, 15), st.integers(0, 20))
def test_computers_pick_the_same_at_the_same_moment_whatever_people_do(seed, place, when):
    def watch(people):
        state, seen = begin(game("pccc", seed=seed)), []
        for frame in range(21):
            state, _ = run(state, *people.get(frame, ()), Tick(0.25))
            seen.append(state.current.boards[1:])
        return seen

    alone = watch({})
    assert watch({when: [Pick(0, place)]}) == alone
    assert not any(alone[1]) and all(alone[-1])


def test_the_frame_rate_changes_nothing():
    start = begin(game("cccc"))
    assert run(start, *[Tick(1 / 60)] * 600) == step(start, Tick(10))


SEATS = {Mode.TEAM: "ppcpcc", Mode.SINGLES: "ppcpcc", Mode.SHOW: "pp", Mode.PANEL: "ppcccccc"}
actions = st.one_of(
    st.sampled_from([Ask(PETS), Ask(Question("Name nothing")), StartClock(), Score()]),
    st.builds(Pick, st.integers(-1, 6), st.integers(-1, 16)),
    st.builds(Tick, st.sampled_from([-1, 0, 0.3, 2, 60, math.nan, math.inf])),
)


@quick
@given(st.sampled_from(Mode), st.integers(), st.booleans(), st.lists(actions, min_size=40, max_size=80))
def test_any_play_survives_json_and_a_refusal_changes_nothing(mode, seed, practice, moves):
    state = begin(game(SEATS[mode], mode, seed, practice=practice and mode in (Mode.TEAM, Mode.SINGLES)))
    for action in moves:
        saved = to_json(state)
        try:
            after, _ = step(state, action)
        except IllegalMove as refusal:
            assert type(refusal) is not IllegalMove
            after = state
        assert from_json(saved, flow.State) == state
        flow.check(state := after)
        if mode is Mode.SINGLES and min(state.scores) > 0:
            assert sum(state.scores) == 6 * 35


@pytest.mark.parametrize(
    ("action", "error"),
    [
        (Pick(2, 0), flow.NotAPerson),
        (Pick(-2, 0), flow.NotAPerson),
        (Pick(3, 0), flow.NotAPerson),
        (Tick(-1), flow.BadTick),
        (Tick(math.nan), flow.BadTick),
        (Ask(PETS), flow.WrongPhase),
        (StartClock(), flow.WrongPhase),
        (Score(), flow.WrongPhase),
    ],
)
def test_refusals_are_named(action, error):
    with pytest.raises(error):
        step(begin(game("ppc")), action)


@pytest.mark.parametrize("mode", [Mode.SHOW, Mode.PANEL])
def test_a_game_of_picks_refuses_a_question_with_nothing_to_pick(mode):
    with pytest.raises(flow.BadQuestion):
        step(game(SEATS[mode], mode), Ask(Question("Name nothing")))


@pytest.mark.parametrize(
    "bad", [{"seats": "pp"}, {"seats": "p" * 7}, {"mode": Mode.TEAM}, {"seconds": 0}, {"target": 0}]
)
def test_an_impossible_set_up_is_refused(bad):
    with pytest.raises(flow.BadSetUp):
        game(**bad)
