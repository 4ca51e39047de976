from hypothesis import given
from hypothesis import strategies as st

from game.rules.awards import Award, Deed, Feat, awards, says_something


def test_the_pair_who_matched_most_are_the_mind_readers():
    counts = {Deed(Feat.MATCH, ("a", "b")): 2, Deed(Feat.MATCH, ("b", "c")): 5, Deed(Feat.WIN, ("a",)): 0}
    assert awards(counts) == [Award(Feat.MATCH, ("b", "c"), 5)]


@given(st.dictionaries(st.sampled_from("abcd"), st.integers(1, 4), min_size=1))
def test_level_leaders_share_an_award(wins):
    (award,) = awards({Deed(Feat.WIN, (who,)): times for who, times in wins.items()})
    assert set(award.to) == {who for who, times in wins.items() if times >= max(wins.values())}


def test_an_award_says_nothing_if_it_took_little_or_everybody_shares_it():
    assert says_something(Award(Feat.LINE, ("a",), 2), people=2, least=2)
    assert says_something(Award(Feat.MATCH, ("a", "b"), 3), people=3, least=3)
    assert not says_something(Award(Feat.LINE, ("a",), 1), people=2, least=2)
    assert not says_something(Award(Feat.MATCH, ("a", "b"), 9), people=2, least=3)
