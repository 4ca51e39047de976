"""A screen that slides in makes its new words and pictures a few at a time. The clock here is made up."""

from itertools import count

import pytest

from game.engine.input.actions import Button
from game.shell.lobby.lobby import Lobby
from game.shell.title.title import Title
from game.ui import gradual
from game.ui.gradual import GradualPainter
from game.ui.painter import Painter
from game.ui.rehearsal import Rehearsal


@pytest.fixture
def made(rig, monkeypatch):
    """The words that are drawn, on a machine where each new thing takes all of a frame's time."""
    words, text = [], Painter.text
    monkeypatch.setattr(gradual, "perf_counter", count().__next__)
    monkeypatch.setattr(gradual, "SECONDS_A_FRAME", 0.5)
    monkeypatch.setattr(
        Painter, "text", lambda self, it, *a, **k: words.append(it) or text(self, it, *a, **k)
    )
    return words


def three_lines(paint):
    for row, words in enumerate(("one", "two", "three")):
        paint.text(words, (0, row * 100, 60, 100), 28)


def test_each_frame_adds_a_line_and_drops_none(rig, made):
    seen, frames = set(), []
    for _ in range(4):
        made.clear()
        three_lines(paint := GradualPainter(rig.app.screen, rig.app.settings, seen=seen))
        frames.append((" ".join(made), paint.put_off))
    assert frames == [("one", True), ("one two", True), ("one two three", False), ("one two three", False)]


def test_a_picture_that_is_kept_has_all_its_words_at_once(rig, made):
    paint = GradualPainter(rig.app.screen, rig.app.settings, seen=set())
    three_lines(paint.on(rig.app.screen.copy()))
    assert made == ["one", "two", "three"]


def test_a_rehearsal_stays_on_a_strip_until_all_of_it_is_made(rig, made):
    rehearsal, strips = Rehearsal(), []
    for _ in range(4):
        rehearsal.step(
            Painter(rig.app.screen, rig.app.settings),
            lambda paint: (strips.append(paint.surface.get_clip().left), three_lines(paint)),
        )
    assert strips == [0, 0, 0, 64]


def test_on_the_slowest_machine_a_screen_is_whole_once_it_has_arrived(rig, made):
    pad = rig.plug()
    rig.stack.push(Title(rig.couch))
    for wanted in ({"Press", "to play", "More", "Leave"}, {"Ready?", "Press to join", "Back"}):
        rig.frame()
        while rig.top.arriving:
            rig.draw()
            rig.frame()
        made.clear()
        rig.draw()
        assert wanted <= set(made)
        rig.press(pad, Button.SOUTH)


def test_words_that_a_slide_put_off_are_not_missing_from_the_kept_picture(rig, made):
    rig.stack.push(Title(rig.couch))
    rig.frame()
    rig.stack.push(Lobby(rig.couch))
    rig.app.update(0)
    rig.app.update(0.31)  # the slide's last frame, in which the whole screen is uncovered
    assert rig.app.sliding
    rig.draw()
    assert rig.app.screen_copy.holds is None
    rig.finish_sliding()
    made.clear()
    rig.draw()
    assert "Who's playing?" in made and rig.app.screen_copy.holds
