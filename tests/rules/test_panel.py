import pytest

from game.rules.match_game import panel as panel_game
from game.rules.match_game.panel import MEDALS_AT
from game.rules.match_game.questions import Answer, Question


def test_each_panellist_who_gave_the_answer_counts():
    panel = ["cat", "dog", "cat", "fish", "cat", "dog"]
    assert [panel_game.panellists_matched(answer, panel) for answer in ("cat", "newt")] == [3, 0]


def test_no_answer_matches_no_panellist_even_a_silent_one():
    assert panel_game.panellists_matched(None, [None] * 6) == 0


def test_medals_come_at_15_21_and_25():
    medals = [panel_game.medal(score, MEDALS_AT) for score in (0, 14, 15, 20, 21, 24, 25, 60)]
    assert medals == [0, 0, 1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize(
    ("scores", "winners"), [((14,), ()), ((15,), (0,)), ((3, 2), (0,)), ((12, 13), (1,)), ((5, 5), (0, 1))]
)
def test_who_wins_the_panel_game(scores, winners):
    assert panel_game.winners(scores, MEDALS_AT) == winners


@pytest.mark.parametrize(
    ("pictures", "suits"), [("🐕🍕🚗🧦", True), ("🐕🐈🍕🧦🚗", False), ("🐕🍕🧦🚽", False)]
)
def test_a_question_suits_any_panel_if_its_four_tiles_have_three_tastes(pictures, suits):
    question = Question("Name a thing", tuple(Answer(each, each) for each in pictures))
    assert panel_game.suits_any_panel(question) is suits
