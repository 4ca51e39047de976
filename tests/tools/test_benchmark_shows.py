from random import Random

import pytest

from game.match_game.flow import Mode, Phase, ShowRound, go_of
from game.rules.match_game.questions import Answer, Question
from tests.support import match_play
from tests.support.rounds import FRUIT, ask, show
from tools.shows import children, flows, panel, scenes, teams


@pytest.mark.parametrize(
    ("name", "share"), [(ShowRound.THINK_ALIKE, 0.3 + 0.7 / 4), (ShowRound.KEEP_APART, 0.7 / 3)]
)
def test_readers_know_the_firsts_pick_three_times_in_ten_and_make_use_of_it(name, share):
    go, chance = go_of(ask(show(name, people=3))), Random(1)
    picks = [children.readers(go, chance) for _ in range(2000)]
    assert sum(each[0] == each[2] for each in picks) / len(picks) == pytest.approx(share, abs=0.03)


def test_one_button_is_the_same_place_on_each_childs_own_tiles():
    state = ask(show())
    answers = children.one_button(go_of(state), Random(1))
    assert [children.place_of(state.current, seat, text) for seat, text in answers.items()] == [0, 0]


def test_knowing_follows_popularity_and_not_the_place():
    asked, chance = ask(show()).current, Random(1)
    picks = [children.popular_tile(asked, chance) for _ in range(500)]
    assert sorted(set(picks), key=picks.count, reverse=True) == list(FRUIT.known[:4])


def test_a_tile_with_no_picture_is_noticed():
    half = Question("Name a fruit", (match_play.FRUIT.answers[0], Answer("Quince")))
    walls = (ask(show(), question).current for question in (half, match_play.FRUIT))
    assert list(map(flows.lacks_a_picture, walls)) == [True, False]


@pytest.mark.parametrize(
    ("mode", "model"), [(Mode.SHOW, children.readers), (Mode.PANEL, panel.minding_and_random)]
)
def test_a_seed_plays_the_same_whole_shows(mode, model):
    households = [flows.Household(model, Random(1)) for _ in range(2)]
    shows, again = ([household.play(mode) for _ in range(3)] for household in households)
    assert [show[-1].phase for show in shows] == [Phase.OVER] * 3 and shows == again
    assert all(all(state.current.boards) for show in shows for state in show)


def test_four_on_two_pads_are_timed_through_a_whole_show():
    show = scenes.play(seed=1, people=2, little_one=False, sharers=2)
    assert show.mode is Mode.SHOW and len(show.waits) >= 4 * 6
    assert min(show.waits) > children.PASSING_SECONDS + children.THINKING_SECONDS


def test_one_child_is_timed_through_a_whole_panel_game():
    show = scenes.play(seed=1, people=1, little_one=False)
    assert (show.mode, show.walls, len(show.waits), show.pictureless, show.presses) == (
        Mode.PANEL,
        8,
        7,
        0,
        6,
    )
    assert show.seconds > sum(show.waits) + show.walls * children.THINKING_SECONDS


def test_minding_the_tastes_beats_picking_at_random_on_the_panel():
    rivals = flows.Household(panel.minding_and_random, Random(1))
    assert sum(rivals.play(Mode.PANEL)[-1].winners == (0,) for _ in range(30)) >= 27


def test_three_pads_are_timed_through_a_whole_team_game():
    waits = teams.play(seed=1, little_one=False)
    assert len(waits) >= 4 and min(waits) > 5
