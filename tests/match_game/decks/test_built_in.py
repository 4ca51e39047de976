import io
import re
from itertools import combinations

import pygame
import pytest

from game.match_game.decks import built_in_decks
from game.resources.emoji import emoji_svg
from game.rules.cards import identity
from game.rules.judge import same_answer
from game.rules.questions import BLANK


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


def test_there_are_six_hundred_different_questions(questions):
    assert len({identity(question) for question in questions}) == len(questions) >= 600


def test_a_third_are_blanks_with_gaps_on_either_side(questions):
    blanks = [question.text for question in questions if question.is_blank]
    assert 3 * len(blanks) >= len(questions)
    assert {text.startswith(BLANK) for text in blanks} == {True, False}


def test_every_question_has_one_of_the_two_forms(questions):
    form = re.compile(rf"Name [A-Za-z' -]+|{BLANK} [A-Z' -]+|[A-Z' -]+ {BLANK}")
    assert [question.text for question in questions if not form.fullmatch(question.text)] == []


def test_every_question_has_eight_to_twenty_answers(questions):
    assert [question.text for question in questions if not 8 <= len(question.answers) <= 20] == []


def test_answers_are_short_plain_words(answers):
    assert [answer.text for answer in answers if not re.fullmatch(r"[\w' -]{1,16}", answer.text)] == []


def test_the_judge_joins_no_two_answers(questions):
    pairs = [(question, pair) for question in questions for pair in combinations(question.known, 2)]
    assert [pair for question, pair in pairs if same_answer(*pair, question.known, question.text)] == []


def test_two_hundred_need_no_reading(questions):
    assert sum(all(answer.picture for answer in question.answers) for question in questions) >= 200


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
