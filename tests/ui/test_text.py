import pytest

from game.ui.painter import Painter
from game.ui.text import SMALLEST, fit


def test_text_follows_the_text_size_setting(rig):
    paint = Painter(rig.app.screen, rig.app.settings)
    normal = paint.text("Hello", (0, 0, 900, 200), 40)
    rig.app.settings.text_scale = 1.25
    assert paint.text("Hello", (0, 0, 900, 200), 40).width == pytest.approx(normal.width * 1.25, abs=4)


def test_text_wraps_then_shrinks_then_is_cut(rig):
    assert fit("one two", (120, 200), 48).lines == ("one", "two")
    assert SMALLEST <= fit("one two", (120, 56), 48).size < 48
    cut = fit("w" * 80, (120, 56), 48)
    assert (cut.cut, cut.size, cut.lines[0][-1]) == (True, SMALLEST, "…")


@pytest.mark.parametrize("words", ["", "\0", "<b>x</b>", "\ud800", "\u200b", "猫 🐱", "a " * 500, "W" * 5000])
def test_any_text_stays_inside_its_box(rig, words):
    place = Painter(rig.app.screen, rig.app.settings).text(words, (100, 100, 300, 80), 40)
    assert place.left >= 100 and place.right <= 400 and place.top >= 100 and place.bottom <= 180
