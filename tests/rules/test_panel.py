import pytest

from game.rules.match_game import panel as panel_game


def test_each_panellist_who_gave_the_answer_counts():
    panel = ["cat", "dog", "cat", "fish", "cat", "dog"]
    assert [panel_game.panellists_matched(answer, panel) for answer in ("cat", "newt")] == [3, 0]


def test_no_answer_matches_no_panellist_even_a_silent_one():
    assert panel_game.panellists_matched(None, [None] * 6) == 0


def test_medals_come_at_8_12_and_16():
    assert [panel_game.medal(score) for score in (0, 7, 8, 11, 12, 15, 16, 60)] == [0, 0, 1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize(
    ("scores", "winners"), [((7,), ()), ((8,), (0,)), ((3, 2), (0,)), ((12, 13), (1,)), ((5, 5), (0, 1))]
)
def test_who_wins_the_panel_game(scores, winners):
    assert panel_game.winners(scores) == winners
