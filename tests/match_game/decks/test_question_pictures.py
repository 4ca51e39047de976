"""A question's own picture, as a family writes it."""

import pytest

from game.match_game.decks import read_deck
from game.rules.match_game.questions import Kind, Placement
from tests.support.family_decks import as_text, as_workbook, saved

ROWS = [
    ["What would you dress a giraffe in? [on 🦒]", "Scarf", "Tie", "Boots"],
    ["Cake or ice cream? [in 🥣]", "Cake", "Ice cream"],
    ["Name a slow ride [under 🐌]", "Bus", "Tractor", "Bike"],
    ["Name a pet", "Dog", "Cat", "Fish"],
]


def read(tmp_path, content, name="a.csv"):
    return read_deck(saved(tmp_path / name, content)).questions


@pytest.mark.parametrize(
    ("cell", "picture", "placement"),
    [
        ("Name a hat [on 🦒]", "🦒", Placement.ON),
        ("[in 🛁] Name a hat", "🛁", Placement.IN),
        ("Name a hat[ Under🧙‍♀️ ]", "🧙‍♀️", Placement.UNDER),
        ("Name a hat [beside ❤️] [older]", "❤️", Placement.BESIDE),
        ("[older] Name a hat [ON 1️⃣]", "1️⃣", Placement.ON),
        ("Name a hat [on ??]", None, Placement.BESIDE),
    ],
)
def test_a_tag_gives_the_picture_and_is_no_part_of_the_words(tmp_path, cell, picture, placement):
    (question,) = read(tmp_path, f"{cell},Cap,Crown")
    assert (question.text, question.picture, question.placement) == ("Name a hat", picture, placement)
    assert question.older is ("[older]" in cell)


@pytest.mark.parametrize(
    "text",
    ["Name a hat 🦒", "Name a hat [🦒]", "Name a hat [on top]", "Name a hat [in 1990]", "Hat [on 🦒🦒]"],
)
def test_anything_else_stays_in_the_words_by_which_its_card_is_kept(tmp_path, text):
    (question,) = read(tmp_path, f"{text},Cap,Crown")
    assert (question.text, question.picture) == (text, None)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", as_text(ROWS)),
        ("a.csv", as_text([[str(number), *row] for number, row in enumerate(ROWS, 1)], ";")),
        ("a.csv", "\n".join(map(", ".join, ROWS))),
        ("a.xlsx", as_workbook(ROWS)),
        ("a.txt", "\n\n".join("\n- ".join(row) for row in ROWS)),
    ],
    ids=["plain", "numbered", "spaced", "workbook", "listed"],
)
def test_tags_are_read_in_any_layout(tmp_path, name, content):
    assert [(each.kind, each.picture, len(each.answers)) for each in read(tmp_path, content, name)] == [
        (Kind.ABOUT, "🦒", 3),
        (Kind.EITHER, "🥣", 2),
        (Kind.NAME, "🐌", 3),
        (Kind.NAME, None, 3),
    ]


def test_a_repeated_question_keeps_the_first_picture_that_it_is_given(tmp_path):
    (question,) = read(
        tmp_path, "Name a hat,Cap,Crown\nName a hat [on 🦒],Bow,Pot\nName a hat [in 🛁],Cup,Box"
    )
    assert (question.picture, question.placement, len(question.answers)) == ("🦒", Placement.ON, 6)
