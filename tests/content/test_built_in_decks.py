import io
import re

import pygame
import pytest

from game.content.decks import built_in_decks
from game.content.emoji import emoji_svg
from game.rules.questions import BLANK


@pytest.fixture(scope="module")
def questions():
    return [question for deck in built_in_decks() for question in deck.questions]


@pytest.fixture(scope="module")
def answers(questions):
    return [answer for question in questions for answer in question.answers]


def stem(text):
    return re.sub(r"(ies|es|s|ing|y|e)$", "", re.sub(r"\W", "", text.casefold()))


def repeats(question, key):
    return len({key(answer) for answer in question.answers}) < len(question.answers)


def test_the_practice_question_comes_first(questions):
    assert questions[0].text == "Name a fruit"


def test_there_are_sixty_different_questions(questions):
    assert len({question.text.casefold() for question in questions}) == len(questions) >= 60


def test_a_third_are_blanks_with_gaps_on_either_side(questions):
    blanks = [question.text for question in questions if question.is_blank]
    assert 3 * len(blanks) >= len(questions)
    assert {text.startswith(BLANK) for text in blanks} == {True, False}


def test_every_question_has_one_of_the_two_forms(questions):
    form = re.compile(rf"Name [a-z -]+|{BLANK} [A-Z ]+|[A-Z ]+ {BLANK}")
    assert [question.text for question in questions if not form.fullmatch(question.text)] == []


def test_every_question_has_enough_answers_and_fits_the_wall(questions):
    assert [question.text for question in questions if not 8 <= len(question.answers) <= 16] == []


def test_answers_are_short(answers):
    assert [answer.text for answer in answers if len(answer.text) > 14] == []


def test_no_two_answers_are_forms_of_one_word(questions):
    assert [question.text for question in questions if repeats(question, lambda a: stem(a.text))] == []


def test_every_answer_has_a_picture_that_draws(answers):
    assert [answer.text for answer in answers if answer.picture is None] == []
    for emoji in {answer.picture for answer in answers}:
        picture = pygame.image.load_sized_svg(io.BytesIO(emoji_svg(emoji)), (24, 24))
        assert picture.get_bounding_rect().width > 0, emoji


def test_no_picture_is_used_twice_in_a_question(questions):
    assert [
        question.text for question in questions if repeats(question, lambda a: emoji_svg(a.picture))
    ] == []
