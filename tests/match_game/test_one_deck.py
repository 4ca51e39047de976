"""Fitting a game to one deck, with no display."""

from random import Random

import pytest

from game.match_game import flow
from game.match_game.flow import Mode, Options, Seat, ShowRound, way_of
from game.match_game.one_deck import fitted_to
from game.rules.match_game.questions import Answer, Question

TWO = (Answer("Hat"), Answer("Cap"))
NAMES = [Question(f"Name a hat for day {day}", TWO) for day in range(12)]
EITHER, ABOUT = Question("Hat or cap?", TWO), Question("What is your best hat?", TWO)
WHO = Question("Who here wears a hat?")


def fitted(deck, people=2, mode=Mode.SHOW, seed=1, **options):
    return fitted_to(deck, Options(mode, (Seat(),) * people, **options), Random(seed))


def test_the_lead_passes_on_from_one_short_round_to_the_next():
    deck = [ABOUT, *(Question(f"Hat or cap on day {day}?", TWO) for day in range(7))]
    state = flow.new_game(fitted(deck, people=4), 1)
    leaders = [way_of(state).go(state, n + 1).leader for n in range(sum(state.options.lengths))]
    assert len(state.options.rounds) == 2 and leaders == [0, 1, 2, 3]


def test_each_kind_of_question_has_its_round_in_some_show_and_the_commonest_in_all():
    shows = [set(fitted([*NAMES, EITHER, ABOUT, WHO], people=4, seed=seed).rounds) for seed in range(10)]
    assert set.intersection(*shows) == {ShowRound.THINK_ALIKE}
    assert set.union(*shows) >= {ShowRound.QUICK_FIRE, ShowRound.ABOUT_YOU, ShowRound.WHO_HERE}


@pytest.mark.parametrize(("count", "limit", "wanted"), [(1, 12, 3), (5, 12, 5), (12, 8, 8), (5, None, None)])
def test_singles_is_as_long_as_a_short_deck_unless_its_limit_is_off(count, limit, wanted):
    assert fitted(NAMES[:count], 3, Mode.SINGLES, question_limit=limit).question_limit == wanted
