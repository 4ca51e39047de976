from collections import Counter
from random import Random

from game.match_game.computer import choose, think_seconds
from game.rules.match_game.questions import Answer, Question

QUESTION = Question("Name a thing", tuple(Answer(f"a{rank}") for rank in range(30)))


def test_it_picks_by_popularity_with_some_spread():
    chance = Random(1)
    answers = QUESTION.answers[1:17]
    picks = Counter(choose(answers, chance) for _ in range(1500))
    assert set(picks) <= set(answers)
    assert [answer.text for answer, _ in picks.most_common(3)] == ["a1", "a2", "a3"]
    assert 0.27 < picks[Answer("a1")] / 1500 < 0.38
    assert len(picks) >= 10


def test_it_thinks_for_a_short_and_varied_while():
    thinks = [think_seconds(Random(seed)) for seed in range(200)]
    assert 1.5 <= min(thinks) < 2
    assert 4.5 < max(thinks) <= 5


def test_a_quirky_player_gives_the_favourite_less_often():
    chance, answers = Random(1), QUESTION.answers
    picks = Counter(choose(answers, chance, quirky=True) for _ in range(1500))
    assert 0.10 < picks[Answer("a0")] / 1500 < 0.18
