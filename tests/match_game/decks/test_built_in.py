import io
import re
from itertools import combinations

import pygame
import pytest

from game.match_game.decks import built_in_decks, read_deck
from game.match_game.pools import creatures
from game.resources.emoji import emoji_svg
from game.rules.judge import same_answer
from game.rules.match_game.cards import identity
from game.rules.match_game.questions import BLANK, Kind

# Words and spellings that a British child would not use.
AMERICAN = re.compile(
    r"(?i)\b(airplane|apartment|attic|backpack|baseball|basement|candy|center|closet|color|cookies?(?! dough)"
    r"|diaper|elevator|eraser|favorite|ferris|flashlight|flavor|fries|garbage|gas|grandma|grandpa|gray|ladybug"
    r"|mail|math|meow|mom|movies?|mustache|neighbor|package|pajamas|popsicle|race car|rooster|shrimp|sidewalk"
    r"|sled|sledding|sneakers|soccer|soda|store|sweater|tire|trash|trucks?|underwear|vacation|wrench|yarn"
    r"|yogurt)\b"
)
# Each of these has another name in the decks: TV, Wand, Broom and so on.
SECOND_NAMES = {"Television", "Magic wand", "Broomstick", "Spaceship", "Toilet paper", "Puzzle", "Spider web"}


@pytest.fixture(scope="module")
def questions():
    return [question for deck in built_in_decks() for question in deck.questions]


@pytest.fixture(scope="module")
def with_creatures(questions):
    return [*questions, *(question for creature in creatures() for question in creature.questions)]


@pytest.fixture(scope="module")
def answers(with_creatures):
    return [answer for question in with_creatures for answer in question.answers]


def repeats(question, key):
    return len({key(answer) for answer in question.answers}) < len(question.answers)


def test_the_practice_question_comes_first(questions):
    assert questions[0].text == "Name a fruit"


def test_a_copy_in_the_family_s_folder_reads_the_same():
    for deck in built_in_decks():
        copy = read_deck(deck.path)
        read = [[(q.text, q.known, q.picture, q.placement) for q in each.questions] for each in (copy, deck)]
        assert read[0] == read[1]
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


def test_the_decks_speak_british_english(with_creatures):
    texts = {text for question in with_creatures for text in (question.text, *question.known)}
    assert sorted(filter(AMERICAN.search, texts)) == []
    assert texts & SECOND_NAMES == set()


def test_a_pictured_question_has_a_picture_of_its_own_that_is_none_of_its_answers(with_creatures):
    assert [question.text for question in with_creatures if question.pictured and not question.picture] == []
    assert [
        question.text
        for question in with_creatures
        if question.picture in {answer.picture for answer in question.answers} - {None}
    ] == []


def test_the_judge_joins_no_two_answers(with_creatures):
    pairs = [(question, pair) for question in with_creatures for pair in combinations(question.known, 2)]
    assert [pair for question, pair in pairs if same_answer(*pair, question.known, question.text)] == []


def test_five_hundred_and_fifty_need_no_reading(questions):
    assert sum(question.pictured for question in questions if question.answers) >= 550


def test_every_picture_draws(with_creatures, answers):
    for emoji in {each.picture for each in (*with_creatures, *answers)} - {None}:
        picture = pygame.image.load_sized_svg(io.BytesIO(emoji_svg(emoji)), (24, 24))
        assert picture.get_bounding_rect().width > 0, emoji


def test_no_picture_is_used_twice_in_a_question(with_creatures):
    assert [
        question.text
        for question in with_creatures
        if repeats(question, lambda a: emoji_svg(a.picture) if a.picture else a.text)
    ] == []
