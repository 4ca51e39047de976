from hypothesis import given
from hypothesis import strategies as st

from game.rules.awards import Award, Deed, Feat, awards


def test_the_pair_who_matched_most_are_the_mind_readers():
    counts = {Deed(Feat.MATCH, ("a", "b")): 2, Deed(Feat.MATCH, ("b", "c")): 5, Deed(Feat.WIN, ("a",)): 0}
    assert awards(counts) == [Award(Feat.MATCH, ("b", "c"), 5)]


@given(st.dictionaries(st.sampled_from("abcd"), st.integers(1, 4), min_size=1))
def test_level_leaders_share_an_award(wins):
    (award,) = awards({Deed(Feat.WIN, (who,)): times for who, times in wins.items()})
    assert set(award.to) == {who for who, times in wins.items() if times >= max(wins.values())}
