from random import Random

from game.rules.stickers.pages import PAGES
from tools.benchmark_stickers import Evening, figures, household, lined_up
from tools.shows import children

REWARDS = [reward for page in PAGES for reward in page.rewards]


def test_a_seed_plays_the_same_evenings_and_the_album_grows():
    fives = [lined_up(Random(1))] * 6
    first, second = evenings = list(household(children.readers, fives, Random(1)))
    assert 0 < first.stickers < second.stickers and second.rewards
    assert evenings == list(household(children.readers, fives, Random(1)))


def test_too_few_rewards_miss_the_first_goal_and_too_many_the_second():
    def goals_met(each_evening):
        evenings = [Evening(0, tuple(REWARDS[:count])) for count in each_evening]
        return [met for _, met in figures([evenings], least_rewarded=8)][:2]

    assert goals_met([1] * 20) == [True, True]
    assert goals_met([0] * 3 + [1] * 17) == [False, True]
    assert goals_met([2] * 20) == [True, False]
