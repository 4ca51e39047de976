import io
import re
from itertools import combinations

import pygame
import pytest

from game.match_game.decks import built_in_decks, read_deck
from game.resources.emoji import emoji_svg
from game.rules.judge import same_answer
from game.rules.match_game.cards import identity
from game.rules.match_game.questions import BLANK, Kind


@pytest.fixture(scope="module")
def questions():
    return [question for deck in built_in_decks() for question in deck.questions]


@pytest.fixture(scope="module")
def answers(questions):
    return [answer for question in questions for answer in question.answers]


def repeats(question, key):
    return len({key(answer) for answer in question.answers}) < len(question.answers)


def test_the_practice_question_comes_first(questions):
    assert questions[0].text == "Name a fruit"


def test_a_copy_in_the_family_s_folder_reads_the_same():
    for deck in built_in_decks():
        copy = read_deck(deck.path)
        assert [(q.text, q.known) for q in copy.questions] == [(q.text, q.known) for q in deck.questions]
        assert not copy.doubt


def of_kind(questions, *kinds):
    return [question for question in questions if question.kind in kinds]


def test_there_are_a_thousand_different_questions(questions):
    assert len({identity(question) for question in questions}) == len(questions) >= 1000


@pytest.mark.parametrize(
    ("kind", "fewest"), [(Kind.BLANK, 240), (Kind.ABOUT, 120), (Kind.EITHER, 120), (Kind.WHO, 40)]
)
def test_there_are_enough_of_each_kind(questions, kind, fewest):
    assert len(of_kind(questions, kind)) >= fewest


def test_blanks_have_gaps_on_either_side(questions):
    assert {question.text.startswith(BLANK) for question in of_kind(questions, Kind.BLANK)} == {True, False}


@pytest.mark.parametrize(
    ("kind", "form", "fewest", "most"),
    [
        (Kind.NAME, "Name [A-Za-z' -]+", 8, 20),
        (Kind.BLANK, f"{BLANK} [A-Z' -]+|[A-Z' -]+ {BLANK}", 8, 20),
        (Kind.ABOUT, r"[A-Z][A-Za-z',.:!? -]{9,70}\?", 4, 4),
        (Kind.EITHER, r"[A-Z][A-Za-z',.:!? -]{6,60}\?", 2, 2),
        (Kind.WHO, r"Who here [A-Za-z', -]{5,62}\?", 0, 0),
    ],
)
def test_each_kind_has_its_form_and_its_number_of_answers(questions, kind, form, fewest, most):
    sound = [q for q in questions if re.fullmatch(form, q.text) and fewest <= len(q.answers) <= most]
    assert [question.text for question in of_kind(questions, kind) if question not in sound] == []


def test_questions_about_the_players_are_pictured_and_for_all_ages(questions):
    personal = of_kind(questions, Kind.ABOUT, Kind.EITHER, Kind.WHO)
    assert [question.text for question in personal if question.older or not question.pictured] == []


def test_answers_are_short_plain_words(answers):
    assert [answer.text for answer in answers if not re.fullmatch(r"[\w' -]{1,16}", answer.text)] == []


def test_the_judge_joins_no_two_answers(questions):
    pairs = [(question, pair) for question in questions for pair in combinations(question.known, 2)]
    assert [pair for question, pair in pairs if same_answer(*pair, question.known, question.text)] == []


def test_five_hundred_and_fifty_need_no_reading(questions):
    assert sum(question.pictured for question in questions if question.answers) >= 550


def test_every_picture_draws(answers):
    for emoji in {answer.picture for answer in answers} - {None}:
        picture = pygame.image.load_sized_svg(io.BytesIO(emoji_svg(emoji)), (24, 24))
        assert picture.get_bounding_rect().width > 0, emoji


def test_no_picture_is_used_twice_in_a_question(questions):
    assert [
        question.text
        for question in questions
        if repeats(question, lambda a: emoji_svg(a.picture) if a.picture else a.text)
    ] == []
