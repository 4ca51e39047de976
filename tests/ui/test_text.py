import pytest

from game.match_game.decks import built_in_decks
from game.ui.painter import Painter
from game.ui.text import SMALLEST, can_draw, fit, render, width_of, wrap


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


def test_a_long_word_is_broken_and_not_cut(rig):
    fitted = fit("W" * 24, (228, 204), 60)
    assert "".join(fitted.lines) == "W" * 24 and not fitted.cut and fitted.size >= SMALLEST
    image = render(fitted, (0, 0, 0))
    assert image.width <= 228 and image.height <= 204


def test_wrapping_breaks_after_spaces_and_slashes_and_keeps_newlines(rig):
    width = width_of("stages/", 40) + 5
    assert wrap("my stages/jungle\n\nC:\\stages", 40, width) == [
        "my ",
        "stages/",
        "jungle",
        "",
        "C:\\",
        "stages",
    ]


def test_wrapping_marks_what_cannot_be_printed(rig):
    assert wrap("a\0b\udcff", 40, 500) == ["a?b?"]


@pytest.mark.parametrize(
    "words", ["a  folder/" + "W" * 300, "i " * 400, "AVATAR, fly. " * 40, "Łódź кот " * 40]
)
@pytest.mark.parametrize("width", [200, 500, 1400])
def test_wrapping_loses_nothing_and_no_line_is_too_wide(rig, words, width):
    lines = wrap(words, 38, width)
    assert "".join(lines) == words
    assert max(width_of(line.rstrip(), 38) for line in lines) <= width


def test_wrapping_keeps_an_emoji_whole(rig):
    assert wrap("👩‍🚀" * 3, 40, 50) == ["👩‍🚀"] * 3


def test_what_can_be_drawn(rig):
    assert all(map(can_draw, ["café <b>", "Łódź", "γάτα", "кот", "🐱", "❤️", "👩‍🚀", "🇫🇷"]))
    assert not any(map(can_draw, ["\ue000", "\u0378", "a\0", "a\u202e", "\ud800"]))


def test_an_emoji_is_one_picture_in_its_own_colours(rig):
    assert width_of("👩‍🚀", 40) == width_of("🐱", 40)
    image = render(fit("🟥", (100, 100), 40), (0, 0, 0))
    assert image.get_at(image.get_rect().center).r > 200


def test_invisible_characters_take_no_room(rig):
    assert width_of("a\u202e\u200bb", 40) == width_of("ab", 40)


@pytest.mark.parametrize("box", [(188, 96), (232, 68), (232, 210)], ids=["tile", "under a picture", "board"])
def test_no_built_in_answer_is_broken_inside_a_word(rig, box):
    answers = {text for deck in built_in_decks() for question in deck.questions for text in question.known}
    for text in {word for answer in (*answers, "Marshmallows", "Hippopotamuses") for word in answer.split()}:
        if len(text) > 9:
            fitted = fit(text, box, 60)
            assert fitted.lines == (text,) and render(fitted, (0, 0, 0)).width <= box[0]
