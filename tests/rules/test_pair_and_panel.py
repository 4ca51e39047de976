import pytest

from game.rules.match_game import pair as pair_game
from game.rules.match_game import panel as panel_game


def test_the_pair_game_has_four_rounds():
    assert [(go.round.value, go.tiles, go.points) for go in pair_game.GOES] == [
        *[("think alike", 4, 10)] * 4,
        *[("about you", 4, 10)] * 4,
        *[("quick fire", 2, 5)] * 8,
        *[("big match", 8, points) for points in (30, 20, 10)],
    ]


def test_two_questions_are_about_each_player():
    assert [go.about for go in pair_game.GOES] == [*[None] * 4, 0, 1, 0, 1, *[None] * 11]


def test_stars_come_at_30_70_and_100():
    assert [pair_game.stars(score) for score in (0, 29, 30, 69, 70, 99, 100, 150)] == [0, 0, 1, 1, 2, 2, 3, 3]


def test_only_a_big_match_or_its_third_miss_ends_the_show():
    assert [played for played in range(20) if pair_game.is_over(played, matched=True)] == [17, 18, 19]
    assert [played for played in range(20) if pair_game.is_over(played, matched=False)] == [19]


def test_a_panellist_is_worth_a_point_and_two_in_the_last_two_questions():
    panel = ["cat", "dog", "cat", "fish", "cat", "dog"]
    assert [panel_game.points("cat", panel, number) for number in range(1, 9)] == [3] * 6 + [6] * 2
    assert panel_game.points("newt", panel, 8) == 0


def test_no_answer_matches_no_panellist_even_a_silent_one():
    assert panel_game.points(None, [None] * 6, 1) == 0


def test_medals_come_at_8_12_and_16():
    assert [panel_game.medal(score) for score in (0, 7, 8, 11, 12, 15, 16, 60)] == [0, 0, 1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize(
    ("scores", "winners"), [((7,), ()), ((8,), (0,)), ((3, 2), (0,)), ((12, 13), (1,)), ((5, 5), (0, 1))]
)
def test_who_wins_the_panel_game(scores, winners):
    assert panel_game.winners(scores) == winners
