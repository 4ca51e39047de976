from collections import Counter
from random import Random

from game.computer.match_game import View, choose, think_seconds
from game.rules.questions import Answer, Question
from game.rules.wall import build_wall

QUESTION = Question("Name a thing", tuple(Answer(f"a{rank}") for rank in range(30)))


def test_it_picks_from_the_wall_by_popularity_with_some_spread():
    chance = Random(1)
    view = View(QUESTION, build_wall(QUESTION, chance, barred=["a0"]))
    picks = Counter(choose(view, chance) for _ in range(1500))
    assert set(picks) <= set(view.wall)
    assert [answer.text for answer, _ in picks.most_common(3)] == ["a1", "a2", "a3"]
    assert 0.27 < picks[Answer("a1")] / 1500 < 0.38
    assert len(picks) >= 10


def test_it_thinks_for_a_short_and_varied_while():
    thinks = [think_seconds(Random(seed)) for seed in range(200)]
    assert 1.5 <= min(thinks) < 2
    assert 4.5 < max(thinks) <= 5
