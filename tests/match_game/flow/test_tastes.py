"""The panellists, their tastes and their moods."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.match_game import flow
from game.match_game.flow import Mode, Options, go_of, result_of, view
from game.match_game.flow.rounds.panel import Reason, in_a_silly_mood, reason_of
from game.match_game.panellists import CAST, FANS, panellists
from game.match_game.seating import seats_of
from game.party.avatars import BUILT_IN, SPARE
from game.party.players import COMPUTERS
from game.resources.emoji import has_picture
from game.rules.match_game.panel import Taste, taste_of
from game.rules.match_game.questions import Answer, Question
from tests.support.rounds import PERSON, after

DOG, PIZZA, SOCKS, CAT = map(Answer, ("Dog", "Pizza", "Socks", "Cat"), "🐕🍕🧦🐈")
MIXED = Question("Name something under the bed", (SOCKS, DOG, PIZZA, CAT))
TASTES = (Taste.ANIMALS, Taste.FOOD, Taste.THINGS_THAT_GO) * 2
PANEL = range(1, 7)


def asked(seed, played=0, question=MIXED):
    seats = (PERSON, *(flow.Seat(computer=True, taste=taste) for taste in TASTES))
    state = replace(flow.new_game(Options(Mode.PANEL, seats), seed), played=played, asked=played)
    return after(state, flow.Ask(question), flow.StartClock())


def answered(state):
    return after(state, flow.Pick(0, 0), flow.Tick(10))


def picks_of(seat, played=0):
    return Counter(answered(asked(seed, played)).current.boards[seat] for seed in range(200))


def test_a_panellist_picks_among_the_tiles_that_fit_their_taste():
    assert set(picks_of(1)) == {"Dog", "Cat"} and set(picks_of(2)) == {"Pizza"}


def test_with_nothing_that_fits_they_tend_to_pick_what_is_popular():
    assert reason_of(go_of(asked(1)), 3) is Reason.NOTHING_FITS
    (first, most), *_, (_, least) = picks_of(3).most_common()
    assert first == "Socks" and most > 2 * least


def test_in_a_silly_mood_they_pick_anything():
    picks = picks_of(in_a_silly_mood(go_of(asked(1, played=3)))[0], played=3)
    assert len(picks) == 4 and min(picks.values()) > 30


@given(st.integers(0, 999), st.integers(0, 7))
def test_the_room_sees_two_silly_moods_after_the_first_question_and_they_turn_last(seed, played):
    state = asked(seed, played)
    silly = in_a_silly_mood(go_of(view(state, None)))
    assert len(silly) == (2 if played else 0) and set(silly) <= set(PANEL)
    go = go_of(state := answered(state))
    order = go.round.reveal_order(go, result_of(state))
    assert order[0] == 0 and set(order[7 - len(silly) :]) == set(silly)
    assert in_a_silly_mood(go_of(after(state, flow.Score()))) == silly


def test_the_moods_go_round_the_whole_panel():
    questions = (replace(MIXED, text=f"Name thing {number}") for number in range(120))
    moods = Counter(seat for each in questions for seat in in_a_silly_mood(go_of(asked(1, 1, each))))
    assert set(moods) == set(PANEL) and max(moods.values()) < 60


def test_a_panel_is_three_pairs_and_never_the_last_one():
    panels = [panellists(0)]
    for seed in range(100):
        panels.append(panellists(seed, last=panels[-1]))
    tastes = [[seat.taste for seat in seats_of(panel)] for panel in panels]
    assert all(each[::2] == each[1::2] and len(set(each)) == 3 for each in tastes)
    assert all(set(one) != set(other) for one, other in pairwise(tastes))
    assert len(set(map(frozenset, tastes))) == 10


@pytest.mark.parametrize("taste", Taste)
def test_the_pictures_of_a_taste_are_examples_of_it_and_its_line_names_its_fans(taste):
    fans = FANS[taste]
    assert {taste_of(Answer("", picture)) for picture in fans.pictures} == {taste}
    for each in fans.panellists:
        assert each.player.name in fans.introduction and has_picture(each.delight)
        assert has_picture(each.player.avatar) and each.player.avatar not in {*BUILT_IN, *SPARE}


def test_the_panel_of_a_released_save_is_in_the_cast():
    assert {each.id for each in COMPUTERS} <= set(CAST)
