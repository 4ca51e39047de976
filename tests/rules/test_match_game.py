import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.match_game import scoring as rules

quick = settings(derandomize=True, deadline=None, max_examples=60)
boards = st.sampled_from([None, "a", "b", "c", "d"])
tables = st.lists(boards, min_size=3, max_size=6)


def table(text):
    return [None if letter == "-" else letter for letter in text]


@pytest.mark.parametrize(
    ("answers", "points"),
    [("abc", 0), ("aab", 10), ("aba", 10), ("aaa", 20), ("a-a", 10), ("a--", 0), ("---", 0)],
)
def test_team_points(answers, points):
    assert rules.team_points(table(answers)) == points


def test_a_team_of_four_is_refused():
    with pytest.raises(ValueError, match="4 answers"):
        rules.team_points("aaaa")


@pytest.mark.parametrize("entry", [0, "", (), ["cat"]])
def test_any_equal_entries_match(entry):
    assert rules.team_points([entry, None, entry]) == 10
    assert rules.chip_changes([entry, None, entry]) == [1, -2, 1]


@pytest.mark.parametrize(
    ("answers", "changes", "wash_out"),
    [
        ("aaaaab", [1, 1, 1, 1, 1, -5], False),
        ("aaaabb", [2, 2, 2, 2, -4, -4], False),
        ("aaabbc", [3, 3, 3, -3, -3, -3], False),
        ("aabbcd", [2, 2, 2, 2, -4, -4], False),
        ("aaabbb", [0] * 6, True),
        ("aabbcc", [0] * 6, True),
        ("abcdef", [0] * 6, False),
        ("aaaaaa", [0] * 6, False),
        ("abab", [0] * 4, True),
        ("aa---", [3, 3, -2, -2, -2], False),
        ("a--", [0] * 3, False),
        ("---", [0] * 3, False),
    ],
)
def test_singles(answers, changes, wash_out):
    assert rules.chip_changes(table(answers)) == changes
    assert rules.wash_out(table(answers)) is wash_out


@pytest.mark.parametrize(
    ("scores", "target", "winners"),
    [
        ((90, 80), 100, ()),
        ((100, 90), 100, (0,)),
        ((100, 110), 100, (1,)),
        ((100, 100), 100, ()),
        ((120, 110), 100, (0,)),
        ((40, 50), rules.SHORT_GAME, (1,)),
    ],
)
def test_team_winners(scores, target, winners):
    assert rules.team_winners(scores, target) == winners


def test_a_debtor_drops_to_nothing_and_collectors_are_paid_in_full_and_share_the_win():
    chips = rules.pay_chips((52, 52, 1), rules.chip_changes("aab"))
    assert chips == (53, 53, 0)
    assert rules.singles_winners(chips, played=1) == (0, 1)


def test_only_the_house_rule_ends_singles_after_twelve_questions():
    assert rules.singles_winners((30, 40, 35), 11, rules.QUESTION_LIMIT) == ()
    assert rules.singles_winners((30, 40, 35), 12, rules.QUESTION_LIMIT) == (1,)
    assert rules.singles_winners((30, 40, 35), 1000) == ()


def test_chips_make_the_amount_with_none_to_change_up():
    for amount in range(220):
        chips = rules.as_chips(amount)
        assert chips.white + 5 * chips.red + 10 * chips.blue == amount
        assert 0 <= chips.white < 5 and 0 <= chips.red < 2


@quick
@given(tables)
def test_chips_add_up(answers):
    assert sum(rules.chip_changes(answers)) == 0


@quick
@given(tables, st.data())
def test_seat_order_never_matters(answers, data):
    order = data.draw(st.permutations(range(len(answers))))
    changes = rules.chip_changes(answers)
    assert rules.chip_changes([answers[seat] for seat in order]) == [changes[seat] for seat in order]
    assert rules.team_points(data.draw(st.permutations(answers[:3]))) == rules.team_points(answers[:3])
