import pytest

from game.match_game.decks import read_deck
from game.match_game.decks.reader import read_built_in
from game.rules.match_game.questions import Answer
from tests.support.family_decks import saved


def answers(tmp_path, cells, read=read_deck):
    return read(saved(tmp_path / "a.csv", f"Name a thing,{cells}")).questions[0].answers


@pytest.mark.parametrize(
    ("cell", "answer"),
    [
        ("Ice cream 🍦", Answer("Ice cream", "🍦")),
        ("🍦 Ice cream", Answer("Ice cream", "🍦")),
        ("Sun ☀️", Answer("Sun", "☀️")),
        ("Teacher 🧑‍🏫", Answer("Teacher", "🧑‍🏫")),
        ("Doc👩‍⚕️", Answer("Doc", "👩‍⚕️")),
        ("👩🏽‍🍳 Cook", Answer("Cook", "👩🏽‍🍳")),
        ("👨‍👩‍👧‍👦", Answer("👨‍👩‍👧‍👦")),
        ("👵🏽", Answer("👵🏽")),
        ("🇬🇧", Answer("🇬🇧")),
        ("One 1️⃣", Answer("One", "1️⃣")),
        ("Gran [photo:ab12]", Answer("Gran", "photo:ab12")),
        ("Number 7", Answer("Number 7")),
        ("🍎", Answer("🍎")),
        ('"Ready, steady 🏁"', Answer("Ready, steady", "🏁")),
        ("  Piñata   🪅 ", Answer("Piñata", "🪅")),
    ],
)
def test_an_emoji_beside_the_words_is_the_picture(tmp_path, cell, answer):
    assert answers(tmp_path, cell) == (answer,)


def test_a_family_s_answers_get_pictures_by_name_and_none_twice(tmp_path):
    found = answers(tmp_path, "Bananas,a LION,Banana,Uncle Bob,Beer")
    assert [answer.picture for answer in found] == ["🍌", "🦁", None, None, None]


def test_a_built_in_deck_has_only_the_pictures_written_in_it(tmp_path):
    assert answers(tmp_path, "Lion", read_built_in) == (Answer("Lion"),)


def test_everyday_answers_have_pictures(tmp_path):
    found = answers(tmp_path, "Red,Football,Dancing,Hen,Chips,Blue,Swimming,Puppies")
    assert [answer.picture for answer in found] == ["🔴", "⚽", "💃", "🐔", "🍟", "🔵", "🏊", "🐶"]
