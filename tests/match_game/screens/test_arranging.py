"""Where answers stand on a question's picture."""

from itertools import combinations
from random import Random

import pygame
import pytest

from game.match_game.art.outline import outline_of
from game.match_game.art.props import Card
from game.match_game.pools import creatures
from game.match_game.questions import all_questions
from game.match_game.screens.reveal.pile.arranging import Thing, arrange
from game.match_game.screens.reveal.pile.tags import place_tags
from game.resources.pictures import Hatted
from game.rules.match_game.questions import Placement

pytestmark = pytest.mark.usefixtures("rig")  # pictures need a display

AREA = pygame.Rect(400, 200, 1000, 460)
WORDS = ("Spaghetti bolognese", "Cat", "A very long answer indeed", "Mum", "Trampoline", "Homework")


def one(subject, prop, placement, pickers=1):
    arranged = arrange(subject, [Thing(prop, placement, pickers)], AREA)
    return arranged.subject, *arranged.things


def test_a_hat_sits_on_the_giraffes_head_and_clear_of_its_eye():
    giraffe, hat = one("🦒", "🎩", Placement.ON)
    eye = giraffe.centre + giraffe.outline.eyes
    assert eye.x < giraffe.centre.x - 0.15 * giraffe.size and hat.box.centerx == pytest.approx(eye.x, abs=2)
    assert giraffe.box.top < hat.box.bottom < eye.y


def test_glasses_go_on_the_eyes_and_boots_on_the_feet():
    elephant, glasses = one("🐘", "🕶️", Placement.ON)
    assert glasses.box.collidepoint(elephant.centre + elephant.outline.eyes)
    elephant, boots = one("🐘", "🥾", Placement.ON)
    assert boots.box.top < elephant.box.bottom < boots.box.bottom


def test_a_thing_goes_in_the_tub_and_not_on_the_shower():
    bath, shark = one("🛁", "🦈", Placement.IN)
    assert bath.box.top + 0.5 * bath.box.height < shark.box.bottom < bath.box.bottom


def test_a_rider_sits_on_the_horses_back():
    snail, horse = one("🐌", "🐎", Placement.UNDER)
    assert horse.box.top < snail.box.bottom < horse.box.centery


def test_a_face_in_a_hat_is_as_tall_as_the_hat():
    assert outline_of(Hatted("🦊", "🎩")).box.height > outline_of("🦊").box.height


@pytest.mark.parametrize("placement", Placement)
def test_a_match_is_larger_than_a_lone_answer(placement):
    assert one("🦒", "🍕", placement, pickers=2)[1].size > one("🦒", "🍕", placement)[1].size


def test_built_in_questions_fit_with_all_four_answers():
    pictured = [each for each in all_questions() if each.picture and each.answers and each.pictured]
    for question in Random(1).sample(pictured, 60):
        counts = zip(question.answers, (3, 1, 1, 1), strict=False)
        things = [Thing(answer.picture, question.placement, count) for answer, count in counts]
        arranged = arrange(question.picture, things, AREA)
        assert AREA.inflate(2, 2).contains(arranged.box), question.text
        assert arranged.subject.size >= 150 and min(each.size for each in arranged.things) >= 72, (
            question.text
        )


def test_every_creature_fits_with_all_that_it_can_keep():
    for creature in creatures():
        things = [Thing(each.picture, q.placement) for q in creature.questions for each in q.answers[:3]]
        assert AREA.inflate(2, 2).contains(arrange(creature.picture, things, AREA).box), creature.name


@pytest.mark.parametrize("placement", Placement)
def test_six_written_answers_can_all_be_read_and_each_holds_its_writers_face(placement):
    arranged = arrange("🦭", [Thing(Card(words), placement, 1) for words in WORDS], AREA)
    assert AREA.inflate(2, 2).contains(arranged.box)
    for card, other in combinations(arranged.things, 2):
        assert not card.box.inflate(-20, -24).colliderect(other.box.inflate(-20, -24))
    tags = place_tags(arranged, [(card, 1) for card in arranged.things], AREA)
    assert all(card.box.collidepoint(face) for card, (face,) in zip(arranged.things, tags, strict=True))
