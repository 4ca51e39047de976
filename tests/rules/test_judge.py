import subprocess
import sys
from itertools import combinations, permutations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.judge import answers_match, common_words, group_answers, identical, meaning, same_answer

quick = settings(max_examples=100, deadline=None, derandomize=True)

SAME = {
    "case, accents, punctuation": "DOG/dog, café/cafe, piñata/PINATA, dog!/dog, T-Rex/t rex, don't/dont",
    "spacing": "ice cream/icecream, hot dogs/hotdog, a corn/acorn, fish & chips/fish and chips",
    "articles": "a dog/the dog, an apple/apples, The Moon/moon",
    "numbers": "7/seven, 21/twenty-one, 100/a hundred, 101/one hundred and one, 1,000/one thousand, "
    "3rd/third, 20th/twentieth, 2 dogs/two dogs, 7/sevn, 1.5/one point five",
    "British spelling": "colour/color, grey/gray, theatre/theater, tyres/tire, pyjamas/pajamas, mum/mom, "
    "doughnut/donuts, aeroplane/airplane, realise/realized, colur/colour",
    "forms": "whip/whipping, whipped/whipping, mice/mouse, ran/running, geese/goose, people/person, "
    "big/biggest, better/good, emojis/emoji, children/child",
    "misspellings": "jiraf/giraffe, elefnt/elephant, kat/cat, skool/school, rabit/rabbits, "
    "fone/phone, bownsing/bouncing, jiraf/girraf, zeebra/zebbra, raddit/rabbit",
    "phrases": "polar baer/polar bear, ice creem/icecream, choclit cake/chocolate cakes, icecreem/ice cream",
    "names": "Beethoven/Baythoven, Pikachu/peekachoo, Hermione/hermyonee, Mozart/Motsart, "
    "Dumbledore/dumbeldore, starcraft/starkraft",
    "other scripts": "🐶/🐶, ❤️/❤, 猫/猫, СОБАКА/собака, dog 🐶/dog",
}
DIFFERENT = {
    "look-alikes": "cat/bat, horse/house, desert/dessert, bear/bare, colour/collar, four/for, filled/filed",
    "false stems": "car/carpet, corn/corner, numb/number, even/evening, new/news, sun/sunflower",
    "synonyms": "potatoes/spuds, sofa/couch, lorry/truck",
    "added words": "bear/polar bear, dog/hot dog, polar bear/brown bear, tongue/ox tongue, big cat/bobcat, "
    "vitamin a/vitamin c, polarbear/bear, dragon/dragonn fly",
    "numbers": "13/30, 15/1.5, -5/5, 100/1000, 1234567890123/1234567890124, 60/16",
    "names": "Beethoven/Mozart, spiderman/superman, Pikachu/Raichu, Iran/Iraq, Austria/Australia, "
    "Mario/Wario, batman/antman",
    "other scripts": "🐶/🐱, 猫/犬, кот/кит, 🐶/dog, かき/かぎ",
    "nothing": "/, ?!/?!, .../dog, \x00/\x00",
}


def pairs(table):
    return [(kind, *pair.split("/")) for kind, text in table.items() for pair in text.split(", ")]


@pytest.mark.parametrize(("kind", "a", "b"), pairs(SAME))
def test_the_same_answer(kind, a, b):
    assert answers_match(a, b) and answers_match(b, a), kind


@pytest.mark.parametrize(("kind", "a", "b"), pairs(DIFFERENT))
def test_different_answers(kind, a, b):
    assert not answers_match(a, b) and not answers_match(b, a), kind


@pytest.mark.parametrize(("listed", "other"), [("doll", "ball"), ("ball", "doll")])
def test_listed_answers_break_ties(listed, other):
    assert answers_match("dall", listed, [listed])
    assert not answers_match("dall", other, [listed])


def test_a_listed_answer_never_pulls_in_a_real_word_or_another_listed_answer():
    assert not answers_match("bat", "cat", ["cat"])
    assert not answers_match("Zorbo", "Zorba", ["Zorbo", "Zorba"])


@pytest.mark.parametrize(
    ("a", "b", "printed"),
    [
        ("big boy", "boy", "BIG ____"),
        ("snowman", "man", "SNOW ____"),
        ("a snow man", "men", "SNOW ____"),
        ("cupcake", "cup", "____ CAKE"),
        ("choclate cake", "chocolate", "____ CAKE"),
        ("cupcakes", "cup", "____ CAKE"),
    ],
)
def test_repeating_the_printed_word_makes_no_difference_in_a_blank(a, b, printed):
    assert same_answer(a, b, printed=printed)
    assert group_answers([a, b], printed=printed) == ((0, 1),)
    assert not same_answer(a, b)


def test_the_printed_word_joins_nothing_else():
    assert not same_answer("snowman", "snowball", printed="SNOW ____")
    assert not same_answer("polar bear", "polar", printed="Name a kind of bear")


def test_groups_come_largest_first_without_empty_boards():
    assert group_answers(["cat", None, "jiraf", "Giraffes", "?", "?"]) == ((2, 3), (0,), (4,), (5,))


@pytest.mark.parametrize("answers", [("doll", "dall", "ball", "Dall"), ("leaf", "leaves", "leave")])
def test_nothing_chains_and_seats_do_not_matter(answers):
    outcomes = {
        frozenset(frozenset(order[seat] for seat in group) for group in group_answers(order))
        for order in permutations(answers)
    }
    (groups,) = outcomes
    assert len(groups) == 2
    assert not any({answers[0], answers[2]} <= group for group in groups)


def test_meaning():
    assert meaning("jiraf") == "giraffe"
    assert meaning("ice creem", ["Cake", "Ice cream"]) == "Ice cream"
    assert meaning("snowman", ["Man"], "SNOW ____") == "Man"
    assert meaning("polar baer") == "polar bear"
    assert [meaning(text) for text in ("🐶", "", "42")] == ["🐶", "", "42"]


def test_identical():
    assert identical("Ice  Cream ", "icecream")
    assert not identical("cat", "cats")


def test_common_words_are_plain_and_ordered():
    words = common_words()
    assert words.index("the") < words.index("dog") < words.index("giraffe")
    assert len(set(words)) == len(words)
    assert all(word.isalpha() and word.islower() for word in words)


def test_very_long_text_matches_only_itself():
    text = "la " * 100_000
    assert answers_match(text, text.upper())
    assert not answers_match(text + "cat", text + "dog")


ANSWERS = st.one_of(
    st.text(max_size=12),
    st.text("abdeghlost 1", max_size=9),
    st.sampled_from(["doll", "dall", "ball", "a ball", "ba ll", "dal", "kat", "cats", "snowball"]),
)


@quick
@given(ANSWERS, ANSWERS, st.lists(ANSWERS, max_size=3), st.sampled_from(["", "SNOW ____", "____"]))
def test_any_text_gets_the_same_verdict_both_ways(a, b, known, printed):
    assert same_answer(a, b, known, printed) == same_answer(b, a, known, printed)
    assert isinstance(meaning(a, known, printed), str)


@quick
@given(st.lists(st.none() | ANSWERS, max_size=6))
def test_groups_hold_each_board_once_and_mirror_with_the_seats(answers):
    groups = group_answers(answers)
    assert sorted(sum(groups, ())) == [seat for seat, answer in enumerate(answers) if answer is not None]
    mirrored = {
        frozenset(len(answers) - 1 - seat for seat in group) for group in group_answers(answers[::-1])
    }
    assert mirrored == set(map(frozenset, groups))
    for a, b in combinations(range(len(answers)), 2):
        if answers[a] == answers[b] and answers[a] and answers_match(answers[a], answers[b]):
            assert any({a, b} <= set(group) for group in groups)


def test_the_judge_needs_only_its_own_tables_and_nothing_of_the_game_outside_the_rules():
    script = """
import sys
sys.modules.update(dict.fromkeys(["numpy", "pygame", "bs4", "lemminflect", "spellchecker"]))
from game.rules.judge import answers_match, common_words, warm_up
warm_up()
assert "the" in common_words() and answers_match("elefants", "elephant")
assert all(name.startswith("game.rules") for name in sys.modules if name.startswith("game."))
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode == 0


def test_a_rare_name_gives_way_to_a_listed_answer_that_it_sounds_like():
    assert answers_match("lyon", "Lion", known=["Lion", "Tiger"])
    assert not answers_match("loin", "Lion", known=["Lion", "Tiger"])
