"""The sticker album's pages hold just the pictures that the built-in games can give."""

import pytest

from game.cubes.stages import built_in_stages
from game.match_game.pools import creatures
from game.match_game.questions import all_questions
from game.rules.stickers.pages import PAGES
from game.rules.stickers.places import page_of, sticker_for

PICTURES = [sticker.picture for page in PAGES for sticker in page.stickers]


@pytest.fixture(scope="module")
def can_be_won():
    """Each picture that the built-in games can put on a tile or a cube, with the word for it there."""
    questions = [*all_questions(), *(each for creature in creatures() for each in creature.questions)]
    return {
        *((it.picture, it.text) for each in questions if each.pictured for it in each.answers[:4]),
        *((it.picture, it.name) for stage in built_in_stages() for it in stage.characters),
        *((creature.picture, creature.name) for creature in creatures()),
    }


def test_every_picture_that_can_be_won_has_a_place(can_be_won):
    assert [each for each in can_be_won if not page_of(each[0])] == []


def test_every_gap_can_be_filled(can_be_won):
    assert set(PICTURES) - {sticker_for(picture).picture for picture, _ in can_be_won} == set()


def test_a_sticker_is_named_by_a_word_that_it_is_won_by(can_be_won):
    words = {(sticker_for(picture), word.lower()) for picture, word in can_be_won}
    others = {it.name for page in PAGES for it in page.stickers if (it, it.name.lower()) not in words}
    assert others == {"Pufferfish"}  # which the ocean stage shortens
