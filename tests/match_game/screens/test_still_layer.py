"""While phones write, most of the TV's picture is a kept copy. It must never be out of date."""

from unittest import mock

import pytest

from game.engine.input.actions import Button
from game.match_game.flow import AnswerBy, Mode
from game.match_game.questions import all_questions
from game.match_game.screens.writers import Writers
from game.storage.settings import LARGE_TEXT
from tests.support.match_phones import seated_phones, start


def assert_kept_and_right(rig):
    rig.wait(1.5)
    rig.draw()
    with mock.patch.object(Writers, "paint_stage") as paint_stage:
        kept = rig.pixels()
    assert not paint_stage.called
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
    rig.top.menu.press_row(1, Button.SOUTH)  # a screen that slides in takes the copy
    rig.finish_sliding()
    rig.stack.pop_until(lambda each: each is scene)
    assert_kept_and_right(rig)
    second.write("dog")
    third.write("cat")
    rig.until(lambda: scene.view.number == 2 and scene.on_tv.takes_answers)
    assert_kept_and_right(rig)
