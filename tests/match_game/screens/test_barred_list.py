import pytest

from game.engine.input.actions import Button
from game.match_game.card_box import CardBox
from game.match_game.screens.set_up.barred_list import BarredList
from game.rules.match_game.questions import Question
from game.shell.title.title import Title


@pytest.fixture
def box():
    box = CardBox(None)
    for number in range(8):
        box.bar(Question(f"Name a <b>flower</b> {number}"), "rose")
    return box


@pytest.fixture
def pad(rig, box):
    pad = rig.plug()
    rig.stack.push(Title(rig.couch))
    rig.seat(pad)
    rig.stack.push(BarredList(rig.couch, box))
    rig.frame()
    return pad


def test_removes_the_focused_word_of_a_scrolled_list(rig, box, pad):
    before = box.all_barred()
    rig.press(pad, *[Button.DOWN] * 7, Button.SOUTH)
    rig.confirm(pad)
    rig.draw()
    assert box.all_barred() == before[:6] + before[7:]


def test_clearing_asks_first(rig, box, pad):
    rig.press(pad, Button.UP, Button.SOUTH, Button.SOUTH)
    assert len(box.all_barred()) == 8
    rig.press(pad, Button.SOUTH)
    rig.confirm(pad)
    assert box.all_barred() == ()
    assert [row.label for row in rig.top.rows()] == ["Done"]
    rig.press(pad, Button.SOUTH)
    assert rig.top.phase == "title"
