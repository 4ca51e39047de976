"""While people answer, most of the TV's picture is a kept copy. It must never be out of date."""

from unittest import mock

import pytest

from game.engine.input.actions import Button
from game.match_game.flow import AnswerBy, Mode
from game.match_game.questions import all_questions
from game.match_game.screens import painting
from game.storage.settings import LARGE_TEXT
from tests.support import match_play
from tests.support.match_phones import seated_phones, start


def assert_kept_and_right(rig):
    rig.wait(1.5)
    rig.draw()
    with mock.patch.object(painting, "paint_studio") as paint_studio:
        kept = rig.pixels()
    assert not paint_studio.called
    rig.forget_still_layer()
    same = rig.pixels() == kept
    assert same


@pytest.mark.parametrize("mode", [Mode.TEAM, Mode.SINGLES])
def test_the_kept_picture_follows_hands_sleepers_text_size_and_the_next_question(rig, mode):
    rig.rate = 10
    first, second, third = seated_phones(rig, 3)
    scene = start(rig, mode, all_questions()[:5], answer_by=AnswerBy.WRITE)
    assert_kept_and_right(rig)
    first.write("dog")
    assert_kept_and_right(rig)
    second.sleep()
    assert_kept_and_right(rig)
    second.connect()
    rig.app.settings.text_scale = LARGE_TEXT
    assert_kept_and_right(rig)
    scene.pause()
    rig.top.rows()[1].act()  # a screen that slides in takes the copy
    rig.finish_sliding()
    rig.stack.pop_until(lambda each: each is scene)
    assert_kept_and_right(rig)
    second.write("dog")
    third.write("cat")
    rig.until(lambda: scene.view.number == 2 and scene.on_tv.takes_answers)
    assert_kept_and_right(rig)


@pytest.mark.parametrize("mode", [Mode.TEAM, Mode.SINGLES])
def test_the_kept_wall_follows_a_shared_pad_text_size_and_the_next_question(rig, mode):
    rig.rate = 10
    first, second = rig.plug(), rig.plug()
    rig.couch.party.add_guest(rig.seat(first).device)
    rig.seat(second)
    scene = match_play.start(rig, mode, questions=all_questions()[:5])
    assert_kept_and_right(rig)
    rig.app.settings.text_scale = LARGE_TEXT
    assert_kept_and_right(rig)
    for pad in (first, second):
        rig.press(pad, *scene.show.answers.wall.tiles[0].presses)
    rig.until(lambda: scene.phase == "next-turn")
    rig.wait(1.5)  # a press that comes at once is still the last player's
    rig.press(first, Button.SOUTH)
    assert_kept_and_right(rig)
    rig.until(lambda: scene.view.number == 2 and scene.on_tv.takes_answers)
    assert_kept_and_right(rig)
