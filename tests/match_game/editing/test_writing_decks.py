"""Whatever the editor accepts is saved, and read back just the same."""

import csv
import io
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.match_game.decks import FORMAT_LINE, Confirmed, built_in_decks
from game.match_game.decks.reader import deck_in
from game.match_game.decks.writing import content_for, questions_written
from game.match_game.editing.changes import Refused, with_answer, with_picture, worded
from game.match_game.editing.draft import Draft
from game.rules.match_game.questions import Answer, Placement, Question

AWKWARD = [
    *(
        "7",
        "7.0",
        "007",
        "40",
        "1,000",
        "A) Dog",
        "B) Cat",
        "1. One",
        "Dog",
        "Question",
        "Answer 1",
        "Points",
    ),
    *(
        "# a note",
        "#N/A",
        "// x",
        "=1+1",
        "+44",
        "-5",
        "@home",
        "'",
        "'=x",
        "'Tis",
        '"',
        ",",
        ";",
        "|",
        "sep=;",
    ),
    *(
        "[older]",
        "[no picture]",
        "[on 🦒]",
        "[photo:a1]",
        "🐶",
        "👨‍👩‍👧",
        "Café",
        "...",
        "_",
        "Round 2",
        " ",
        "??",
        "\n",
    ),
]
TEXTS = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=6), min_size=1, max_size=3).map(" ".join)
PICTURES = st.sampled_from(["as named", None, "🐶", "❤️", "1️⃣", "👨‍👩‍👧", "photo:a1"])
ROWS = st.lists(st.tuples(TEXTS, st.booleans(), st.lists(st.tuples(TEXTS, PICTURES), max_size=5)), max_size=6)


def accepted(rows):
    draft = Draft(None)
    draft.put(0, Question("Question"))
    for text, older, answers in rows:
        with suppress(Refused):
            question = replace(worded(Question(""), text), older=older)
            for words, picture in answers:
                with suppress(Refused):
                    place = len(question.answers)
                    question = with_answer(question, place, words)
                    question = question if picture == "as named" else with_picture(question, place, picture)
            draft.put(len(draft.questions), question)
    return draft.questions


def read(content):
    return deck_in(content, Path("Ours.csv"), Confirmed()).questions


def cells(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


@settings(max_examples=200)
@given(ROWS)
@example([(text, False, [(other, None) for other in AWKWARD]) for text in AWKWARD])
@example([(f"{n}. Name it", False, [(it, None) for it in ("Dog", "40", "Cat", "30")]) for n in range(9)])
def test_whatever_is_accepted_reads_back_the_same_and_is_no_formula(rows):
    questions = accepted(rows)
    content = content_for(questions)
    assert read(content) == questions
    assert not [cell for row in cells(content) for cell in row if cell.startswith(tuple("=+-@"))]


@pytest.mark.parametrize("deck", built_in_decks(), ids=lambda deck: deck.name)
def test_a_copy_of_a_built_in_edition_is_the_same(deck):
    assert read(content_for(deck.questions)) == deck.questions


@pytest.mark.parametrize("older", [False, True])
@pytest.mark.parametrize("text", ["Name a hat", "=Name a hat", "[on 🦒] Name a hat", "Name a hat [on 🦒]"])
def test_a_questions_picture_is_kept_apart_from_its_words(text, older):
    plain = Question(text, older=older)
    questions = (plain, replace(plain, picture="🛁", placement=Placement.IN))
    assert read(content_for(questions)) == questions


def test_a_questions_picture_outlasts_rewording_and_a_spreadsheet():
    question = Question("Name a hat", (Answer("Cap", "🧢"), Answer("Crown", "👑")), True, "🦒", Placement.ON)
    changed = content_for([worded(question, "Name a wig")]).replace(b"wig", b"hat")
    assert read(changed) == (question,)


def test_it_is_an_ordinary_deck_for_a_spreadsheet():
    content = content_for([Question("=Name a pet", (Answer("Rex", "photo:a1"), Answer("Cat"), Answer("-5")))])
    assert content.startswith(b"\xef\xbb\xbf" + FORMAT_LINE.encode())
    assert cells(content)[2:] == [
        ["Question", "Answer 1", "Answer 2", "Answer 3"],
        ["'=Name a pet", "Rex [photo:a1]", "Cat [no picture]", "'-5"],
    ]


def test_a_file_that_was_changed_is_no_longer_the_editors():
    content = content_for([Question("Name a pet", (Answer("Dog", "🐶"), Answer("Cat", "🐱")))])
    changed = content.replace(b"pet", b"friend")
    assert questions_written(content) and not questions_written(changed)
    assert [(each.text, *each.known) for each in read(changed)] == [("Name a friend", "Dog", "Cat")]
