"""The Show with no display."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.match_game import flow
from game.match_game.flow import AnswerBy, Phase, Seat, ShowRound, finale_of, go_of, marks_of, stars_of, view
from game.match_game.pools import creatures
from game.rules.errors import BadState
from game.rules.match_game.questions import Answer, Placement, Question
from tests.support.rounds import (
    COMPUTER,
    FRUIT,
    MATCH,
    MISS,
    PERSON,
    after,
    ask,
    finale,
    picked,
    played,
    revealed,
    show,
)

PHONE, SHARER, TYPIST = Seat(own_board=True), Seat(sharer=True, host=0), Seat(typist=True)


# The rounds.


@pytest.mark.parametrize(
    ("name", "people", "questions", "tiles"),
    [
        (ShowRound.THINK_ALIKE, 2, 4, 4),
        (ShowRound.ABOUT_YOU, 3, 4, 4),
        (ShowRound.ABOUT_YOU, 6, 6, 4),
        (ShowRound.QUICK_FIRE, 4, 6, 2),
        (ShowRound.WHO_HERE, 3, 3, 3),
        (ShowRound.WHO_HERE, 6, 3, 4),
        (ShowRound.KEEP_APART, 2, 3, 2),
        (ShowRound.KEEP_APART, 3, 3, 3),
        (ShowRound.KEEP_APART, 5, 3, 4),
        (ShowRound.MAKE_IT, 2, 3, 4),
        (ShowRound.OWN_WORDS, 2, 2, 0),
    ],
)
def test_each_round_has_its_questions_and_tiles(name, people, questions, tiles):
    state = ask(show(name, people=people))
    assert (go_of(state).of, len(state.current.wall)) == (questions, tiles)


@pytest.mark.parametrize(
    ("name", "ranks", "points", "collectors"),
    [
        (ShowRound.THINK_ALIKE, (0, 0, 1, 1, 1), 20, (2, 3, 4)),
        (ShowRound.THINK_ALIKE, (0, 0, 1, 1), 10, (0, 1)),
        (ShowRound.THINK_ALIKE, (0, 1, 2, None, None), 0, ()),
        (ShowRound.WHO_HERE, (1, 1, 1), 20, (0, 1, 2)),
        (ShowRound.MAKE_IT, (3, 0, 3), 10, (0, 2)),
        (ShowRound.ABOUT_YOU, (0, 0, 1, 1, 1), 10, (0, 1)),
        (ShowRound.ABOUT_YOU, (None, 1, 1), 0, ()),
        (ShowRound.QUICK_FIRE, (1, 0, 0, 0, 1, 1), 10, (0, 4, 5)),
        (ShowRound.KEEP_APART, (0, 1), 10, (0, 1)),
        (ShowRound.KEEP_APART, (0, 0), 0, ()),
        (ShowRound.KEEP_APART, (0, 1, 1, 2, None), 10, (0, 3)),
    ],
)
def test_what_each_round_scores(name, ranks, points, collectors):
    state = played(show(name, people=len(ranks)), ranks)
    assert (state.scores, state.current.result.collectors) == ((points,), collectors)


@pytest.mark.parametrize("name", [ShowRound.ABOUT_YOU, ShowRound.QUICK_FIRE])
def test_each_of_six_leads_once_and_their_board_turns_last(name):
    for seat in range(6):
        state = revealed(replace(show(name, people=6), played=seat, asked=seat), MATCH)
        go = go_of(state)
        assert go.leader == go.round.reveal_order(go, flow.result_of(state))[-1] == seat


def test_own_words_are_written_and_judged_and_the_next_round_has_tiles_again():
    state = show(ShowRound.OWN_WORDS, ShowRound.THINK_ALIKE, seats=(PHONE,) * 3)
    for words in (("jiraf", "giraffe", "Giraffes"), ("cat", "dog", "cow")):
        state = ask(state)
        assert state.current.answer_by is AnswerBy.WRITE
        writing = (flow.Write(seat, word, True) for seat, word in enumerate(words))
        state = after(state, *writing, flow.Tick(5), flow.Score())
    assert (state.scores, state.history[0].answers[0]) == ((40,), Answer("jiraf", "🦒"))
    for action in (flow.Write(0, "kiwi"), flow.OwnWord(0)):
        with pytest.raises(flow.NotYourTurn):
            flow.step(ask(state), action)


def test_a_creature_keeps_whatever_is_matched_and_becomes_a_sticker():
    mabel, state = creatures()[0], played(show(ShowRound.WHO_HERE, ShowRound.MAKE_IT, people=4), *[MISS] * 3)
    assert flow.creature_of(state) is None
    bare = flow.creature_of(view(revealed(state, MATCH, mabel.questions[0]), None))
    assert (bare.name, bare.picture, bare.kept) == ("Mabel the giraffe", "🦒", ())
    won = []
    for question, ranks in zip(mabel.questions, [(0, 0, 1, 1), (0, 1, 2, 3), (1, 0, 1, 1)], strict=True):
        assert not (flow.creature_of(state) or bare).finished
        state = played(state, ranks, question=question)
        won.append([each.picture for each in flow.pictures_won(state)])
    assert won == [["🧣", "🧦"], [], ["🍩", "🦒"]]
    state = played(state, MISS)
    made = flow.creature_of(state)
    assert made.finished and flow.pictures_won(state) == []
    assert [(each.answer.text, each.placement) for each in made.kept] == [
        ("Scarf", Placement.ON),
        ("Socks", Placement.ON),
        ("Doughnut", Placement.BESIDE),
    ]


# Which rounds a show has.


@pytest.mark.parametrize(
    ("seats", "left_out"),
    [
        ((PERSON,) * 2, {ShowRound.WHO_HERE}),
        ((PERSON, Seat(little_one=True)), {ShowRound.WHO_HERE, ShowRound.OWN_WORDS}),
        ((PERSON, PERSON, SHARER), {ShowRound.OWN_WORDS}),
        ((TYPIST,) * 3, {ShowRound.OWN_WORDS}),
        ((PERSON, SHARER, TYPIST, PHONE, PHONE, PHONE), set()),
    ],
)
def test_three_rounds_that_they_can_play_are_drawn_and_at_least_two_are_new(seats, left_out):
    last, seen, chance = (), set(), Random(1)
    for _ in range(60):
        rounds = flow.draw_rounds(seats, last, chance)
        assert len(set(rounds)) == 3 and len(set(rounds) & set(last)) <= 1
        assert rounds[0] not in (ShowRound.KEEP_APART, ShowRound.OWN_WORDS)
        assert set(rounds) != {ShowRound.WHO_HERE, ShowRound.KEEP_APART, ShowRound.MAKE_IT}
        last, seen = rounds, seen | set(rounds)
    assert seen == set(ShowRound) - left_out


@pytest.mark.parametrize("options", [{"people": 1}, {"people": 7}, {"lamps": 2}, {"lamps": 6}])
def test_a_show_that_cannot_be_played_is_refused(options):
    with pytest.raises(flow.BadSetUp):
        show(**options)


# Picking.


def test_each_has_the_four_most_popular_answers_shuffled_separately():
    rounds = [ask(show(seed=seed)).current for seed in range(400)]
    assert all(set(each.wall_of(0)) == set(each.wall_of(1)) == set(FRUIT.answers[:4]) for each in rounds)
    for place in range(4):
        assert 70 < sum(each.wall_of(0)[place] == each.wall_of(1)[place] for each in rounds) < 130
        assert 70 < sum(each.wall_of(0)[place] == FRUIT.answers[0] for each in rounds) < 130


def test_the_first_press_stands_until_it_is_taken_back_and_the_clock_then_goes_on():
    state = after(picked(after(ask(show()), flow.Tick(20)), MISS), flow.Tick(0.5))
    with pytest.raises(flow.AlreadyPicked):
        flow.step(state, flow.Pick(1, 0))
    state, events = flow.step(state, flow.TakeBack(1))
    assert (events, state.current.boards, state.current.seconds_left) == (
        [flow.HandDown(1)],
        ("Apple", None),
        40,
    )
    with pytest.raises(flow.NotYourTurn):
        flow.step(state, flow.TakeBack(1))
    state = after(picked(after(state, flow.Tick(30)), (None, 0)), flow.Tick(1.5), flow.Score())
    assert state.scores == (10,)


def test_a_sharer_can_take_a_pick_back_but_not_once_the_pad_has_been_passed():
    state = after(picked(ask(show(seats=(PERSON, SHARER))), (0,)), flow.Tick(1.5), flow.BeginTurn(1))
    with pytest.raises(flow.NotYourTurn):
        flow.step(state, flow.TakeBack(0))
    state = after(picked(state, (None, 1)), flow.TakeBack(1), flow.Tick(30))
    assert after(picked(state, (None, 0)), flow.Tick(1.5), flow.Score()).scores == (10,)


@pytest.mark.parametrize(("before", "seconds"), [(0, 60), (7, 60), (8, 6), (13, 6), (14, 60)])
def test_time_is_up_after_a_minute_or_six_seconds_of_quick_fire(before, seconds):
    reading = after(played(show(), *[MISS] * before), flow.Ask(FRUIT), flow.Tick(500))
    state = after(reading, flow.StartClock(), flow.Pick(0, 0), flow.Tick(seconds - 0.25))
    assert state.phase is Phase.ANSWERING
    state, events = flow.step(state, flow.Tick(0.25))
    assert flow.TimesUp() in events and flow.result_of(state).changes == (0,)


def test_with_the_clock_off_quick_fire_waits_too():
    assert after(ask(show(ShowRound.QUICK_FIRE, seconds=None)), flow.Tick(1000)).phase is Phase.ANSWERING


# Stars and The Big Match.


@pytest.mark.parametrize("people", range(2, 7))
def test_every_show_has_three_marks_that_rise(people):
    for rounds in combinations(ShowRound, 3):
        first, second, third = marks_of(show(*rounds, people=people).options)
        assert 0 < first < second < third


@pytest.mark.parametrize("stars", range(4))
def test_they_have_two_hearts_and_one_for_each_star_and_each_miss_costs_one(stars):
    state = finale(score=(0, *marks_of(finale().options))[stars])
    assert (stars_of(state), finale_of(state).hearts) == (stars, 2 + stars)
    state = played(state, MATCH, MATCH, *[MISS] * (1 + stars))
    assert (state.phase, finale_of(state).hearts, stars_of(state)) == (Phase.SCORED, 1, stars)
    lost = played(state, (None, None))
    assert (lost.phase, lost.winners, played(state, MATCH).winners) == (Phase.OVER, (), (0, 1))


@given(st.integers(2, 6), st.integers(3, 5))
def test_the_big_match_can_always_win_the_show_for_everybody(people, lamps):
    state = finale(people, lamps=lamps)
    for lit in range(lamps):
        assert (finale_of(state).lit, flow.way_of(state).match_point(state)) == (lit, lit == lamps - 1)
        state = played(state, MATCH)
    assert (state.phase, state.scores, state.winners) == (Phase.OVER, (10 * lamps,), tuple(range(people)))


@pytest.mark.parametrize("watcher", [PERSON, COMPUTER, SHARER, PHONE])
def test_those_who_watch_are_not_waited_for_and_cannot_answer(watcher):
    state = after(ask(finale(seats=(PERSON, PERSON, watcher))), flow.Tick(10))
    assert (state.still_answering, state.current.turns) == ((0, 1), ())
    with pytest.raises((flow.NotYourTurn, flow.NotAPerson)):
        flow.step(state, flow.Pick(2, 0))
    state = after(picked(state, MATCH), flow.Tick(2), flow.Score())
    assert (state.scores, state.current.boards[2], ask(state).current.watching) == ((10,), None, (1,))


# The history.


def test_each_scored_question_is_kept_with_everybodys_answer_and_an_undo_forgets_it():
    hats = Question(
        "Name a hat", (Answer("Cap", "🧢"), Answer("Crown", "👑")), picture="🦒", placement=Placement.ON
    )
    state = played(played(show(people=3), MISS), (1, None, 1), question=hats)
    crown = hats.answers[1]
    assert view(picked(ask(state), MATCH), None).history[1:] == (
        flow.Played(2, replace(hats, answers=()), (crown, None, crown), ((0, 2),), (0, 2), 10),
    )
    assert after(state, flow.Unscore()).history == state.history[:1]


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: replace(state, history=()),
        lambda state: replace(state, history=state.history[::-1]),
        lambda state: replace(state, played=19, asked=19),
        lambda state: replace(state, history=tuple(replace(each, answers=()) for each in state.history)),
    ],
)
def test_a_history_that_play_cannot_lead_to_is_refused(damage):
    with pytest.raises(BadState):
        flow.check(damage(played(finale(), MATCH, MISS)))
