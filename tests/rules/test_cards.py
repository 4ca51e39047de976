import random

import pytest

from game.rules.match_game.cards import favourite, identity, other_than, shuffled_cards, wording
from game.rules.match_game.questions import Answer, Question


@pytest.mark.parametrize(
    ("text", "barred", "read"),
    [
        ("Name a flower", [], "Name a flower"),
        ("Name a flower", ["rose"], "Name a flower other than a rose"),
        ("Name a flower.", ["Iris"], "Name a flower other than an iris."),
        ("Name a fruit", ["apple", "grapes"], "Name a fruit other than an apple or grapes"),
        ("Name a colour", ["Red", "blue", "pink"], "Name a colour other than red, blue or pink"),
        ("Name a drink", ["milk"], "Name a drink other than milk"),
        ("Name a planet", ["mars"], "Name a planet other than Mars"),
        ("Name a vegetable", ["broccoli", "peas"], "Name a vegetable other than broccoli or peas"),
        ("Name a creature", ["unicorn"], "Name a creature other than a unicorn"),
        ("Name an animal that jumps", ["frog"], "Name an animal that jumps (other than a frog)"),
        ("Name something you wear", ["hat"], "Name something you wear (other than “hat”)"),
        ("Name a pet", ["кот"], "Name a pet other than “кот”"),
        ("SNOW ____", ["man", "ball"], "SNOW ____ (but not MAN or BALL)"),
    ],
)
def test_wording(text, barred, read):
    assert wording(Question(text), barred) == read
    assert other_than(Question(text), barred) in read


def test_a_word_that_the_deck_does_not_list_is_quoted():
    assert other_than(Question("Name a pet", (Answer("Dog"),)), ["fluffy"]) == "other than “fluffy”"


def test_identity_ignores_the_typing_but_not_the_side_of_the_blank():
    assert identity(Question("Name  a FRUIT!")) == identity(Question("name a fruit"))
    assert identity(Question("BALL ____")) != identity(Question("____ BALL"))


def test_cards_mix_both_forms():
    cards = shuffled_cards([f"n{i}" for i in range(28)], [f"b{i}" for i in range(12)], random.Random(1))
    assert [(len(card), {key[0] for key in card}) for card in cards] == [(4, {"n", "b"})] * 10


@pytest.mark.parametrize(
    ("groups", "word"),
    [
        ([], None),
        ([[]], None),
        ([["cat"]], "cat"),
        ([["cat"], ["dog"]], None),
        ([["cat"], ["dog"] * 2], "dog"),
    ],
)
def test_favourite(groups, word):
    assert favourite(Question("Name a pet"), groups) == word


def test_a_rude_word_in_a_saved_game_is_not_read_out_with_its_question():
    question = Question("Name a colour")
    assert wording(question, ["shit"]) == "Name a colour"
    assert wording(question, ["shit", "red"]) == "Name a colour other than red"
