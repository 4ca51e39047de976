import re

import pytest

from game.engine.input.actions import Button
from game.resources.credits import all_credits
from game.shell.grown_ups.credits import ROWS, Credits, Licence
from game.shell.title.title import Title
from game.storage.settings import LARGE_TEXT
from game.ui import painter, text


@pytest.fixture
def pad(rig):
    pad = rig.plug()
    rig.stack.push(Title(rig.couch))
    rig.stack.push(Credits(rig.couch))
    rig.frame()
    return pad


@pytest.fixture
def shown(monkeypatch):
    """All the words that have been drawn whole."""
    whole = set()

    def fit(words, box, size):
        fitted = text.fit(words, box, size)
        if not fitted.cut:
            whole.add(words)
        return fitted

    monkeypatch.setattr(painter, "fit", fit)
    return whole


@pytest.mark.parametrize("scale", [1, LARGE_TEXT])
def test_turning_the_pages_shows_every_credit_whole_and_comes_round(rig, pad, shown, scale):
    rig.app.settings.text_scale = scale
    for _ in all_credits()[::ROWS]:
        rig.draw()
        rig.press(pad, Button.RIGHT)
    assert {words for each in all_credits() for words in (each.what, each.by, each.licence)} <= shown
    assert rig.top.page == 0


def test_a_pad_reads_a_licence_and_leaves(rig, pad, shown):
    rig.press(pad, Button.DOWN, Button.DOWN, Button.SOUTH)
    rig.wait(1)  # the page slides in
    rig.draw()
    assert any("2011 Milena B Brandao" in words for words in shown)
    rig.press(pad, Button.RIGHT)
    assert (rig.top.phase, rig.top.page) == ("licence", 1)
    rig.press(pad, Button.EAST)
    assert (rig.top.phase, rig.top.grid.at) == ("credits", 2)
    rig.press(pad, Button.EAST)
    assert isinstance(rig.top, Title)


@pytest.mark.parametrize("scale", [1, LARGE_TEXT])
def test_no_word_of_a_licence_is_lost_or_too_wide(rig, scale):
    rig.app.settings.text_scale = scale
    for credit in all_credits():
        lines = [line for page in Licence(rig.couch, credit).pages for line in page]
        assert re.sub(r"[\W_]", "", "".join(lines)) == re.sub(r"[\W_]", "", credit.text())
        assert max(text.width_of(line.rstrip(), round(30 * scale)) for line in lines) <= 1632, credit.what
