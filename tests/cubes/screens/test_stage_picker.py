import pytest

from game.cubes.screens.set_up.stage_picker import StagePicker
from game.cubes.stages import built_in_stages, find_stage
from game.engine.input.actions import Button
from game.shell.dialogs.notice import Notice
from game.shell.title.title import Title
from game.ui.text import font, wrap
from tests.support.family_stages import new_stage
from tests.support.photographs import settle


@pytest.fixture
def pad(rig):
    pad = rig.plug()
    rig.seat(pad)
    rig.stack.push(Title(rig.couch))
    return pad


def visit(rig):
    chosen = []
    rig.stack.push(StagePicker(rig.couch, find_stage(None), chosen.append))
    settle(rig)
    return chosen


def test_left_wraps_to_the_family_stage_and_a_chooses_it(rig, pad):
    path = new_stage()
    chosen = visit(rig)
    rig.press(pad, Button.LEFT, Button.SOUTH)
    assert [stage.path for stage in chosen] == [path]
    assert rig.top.phase == "title"


def test_b_chooses_nothing(rig, pad):
    chosen = visit(rig)
    rig.press(pad, Button.RIGHT, Button.EAST)
    assert (chosen, rig.top.phase) == ([], "title")


def test_a_copy_says_where_it_is_and_is_shown(rig, pad):
    visit(rig)
    rig.choose(pad, "Copy this stage")
    settle(rig)
    words = rig.top.words
    rig.press(pad, Button.SOUTH)
    assert rig.top.stage.title == "My Jungle"
    assert str(rig.top.stage.path) in words


def test_a_copy_that_cannot_be_saved_says_so(rig, pad, home):
    home.mkdir(exist_ok=True)
    (home / "stages").write_text("a file in the way")
    visit(rig)
    rig.choose(pad, "Copy this stage")
    settle(rig)
    assert "cannot be saved" in rig.top.words
    rig.press(pad, Button.EAST)
    assert rig.top.stages == built_in_stages()


def test_broken_stages_are_listed_with_file_and_cause(rig, pad):
    path = new_stage()
    (path.parent / "jungle.png").unlink()
    visit(rig)
    rig.choose(pad, "1 to mend")
    assert str(path) in rig.top.words
    assert "jungle.png is missing" in rig.top.words


def test_a_long_notice_loses_no_letter(rig, pad):
    words = "/a folder/" + "W" * 900 + "/b.tmx"
    assert all(font(40).size(line)[0] <= 500 for line in wrap(words + "\0\udcff", 40, 500))
    rig.stack.push(Notice(rig.couch, "Look", "🔧", words))
    rig.frame()
    assert "".join(line for page in rig.top.pages for line in page.lines) == words
    first = rig.pixels()
    rig.press(pad, Button.RIGHT)
    assert rig.pixels() != first
