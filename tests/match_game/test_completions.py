from itertools import product
from string import ascii_lowercase

import pytest

from game.match_game.words.completions import OFFERED, complete
from game.match_game.words.picture_names import picture_for, picture_names
from game.resources.emoji import emoji_svg
from game.rules.match_game.questions import Answer


def offered(text):
    return [answer.text for answer in complete(text)]


def test_words_with_pictures_come_early():
    assert complete("gir")[0].picture
    assert Answer("Elephant", "🐘") in complete("EL")


def test_familiar_words_need_no_picture():
    assert Answer("Adventure") in complete("adv")


def test_a_finished_word_is_offered_first():
    assert offered("the")[0] == "The"


def test_the_last_word_of_a_phrase_is_completed():
    assert "Big dog" in offered("Big do")
    assert offered("ice c")[0] == "Ice cream"


def test_every_offer_begins_with_what_was_written():
    for prefix in map("".join, product(ascii_lowercase, ["", *ascii_lowercase])):
        words = offered(prefix)
        assert len(set(words)) == len(words) <= OFFERED
        assert all(word.lower().startswith(prefix) for word in words)


@pytest.mark.parametrize(
    "word", ["shit", "sex", "cock", "beer", "whiskey", "murder", "guns", "bikini", "porn"]
)
def test_rude_and_adult_words_are_never_offered(word):
    for length in range(1, len(word) + 1):
        assert word.capitalize() not in offered(word[:length])
    assert offered(f"{word} do") == []


@pytest.mark.parametrize("text", ["", " ", "\0", "猫", "<b>", "z" * 500])
def test_odd_text_has_no_completion_and_no_picture(text):
    assert (complete(text), picture_for(text)) == ([], None)


@pytest.mark.parametrize(
    ("text", "emoji"),
    [("ZEBRAS", "🦓"), ("strawberries", "🍓"), ("wolves", "🐺"), ("a tomato", "🍅"), ("Teddy-bear", "🧸")],
)
def test_pictures_ignore_case_and_number(text, emoji):
    assert picture_for(text) == emoji


@pytest.mark.parametrize("text", ["gun", "knife", "skull", "poop", "beer", "cancer", "date", "on", "news"])
def test_no_wrong_rude_or_frightening_picture(text):
    assert picture_for(text) is None


def test_every_picture_can_be_drawn():
    assert [name for name, emoji in picture_names().items() if not emoji_svg(emoji)] == []
