import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.resources import fonts
from game.resources.fonts import undrawable
from game.ui.direction import direction_mark, from_the_left
from game.ui.lettering import characters, draw_line
from game.ui.text import can_draw, fit, render, unbroken_parts, width_of, wrap
from tests.support.system_fonts import ARABIC, CHINESE, HEBREW, JAPANESE, KOREAN, installed

WHITE = (255, 255, 255)


@pytest.fixture
def with_fonts(rig):
    with installed(CHINESE, JAPANESE, KOREAN, ARABIC, HEBREW):
        yield


def ink(line):
    return pygame.mask.from_surface(draw_line(line, 60, WHITE))


def test_with_no_font_the_letters_are_named_once_each_and_drawn_as_a_sign(rig):
    with installed():
        assert undrawable("A 猫, a 猫 and אב") == "猫אב"
        assert not can_draw("猫") and not can_draw("שלום")
        assert ink("猫").count() == ink("\ufffd").count()


@pytest.mark.parametrize("words", ["说出一种动物。", "ねこ、イヌ", "고양이", "قطة؟", "שָׁלוֹם"])
def test_with_a_font_they_are_drawn(with_fonts, words):
    assert undrawable(words) == "" and can_draw(words)
    assert ink(words[0]).count() not in (0, ink("\ufffd").count())


def test_the_games_own_letters_and_emoji_never_look_for_system_fonts(rig):
    words = "Café “Łódź” – γάτα…\u00a0кот × Việt 👩‍🚀 ❤️ 🇫🇷 1️⃣ 👍🏽 🐱\u200d🐱 a\ufe0f\u200b\n"
    with installed() as search:
        assert undrawable(words) == ""
        render(fit(words, (900, 300), 47), WHITE)
        search.assert_not_called()


def test_a_damaged_or_missing_system_font_is_passed_over(tmp_path):
    (tmp_path / "a.ttf").write_bytes(b"not a font")
    with installed(tmp_path / "a.ttf", tmp_path / "b.ttf", HEBREW):
        assert fonts.font_for("א") == HEBREW


def test_whatever_fonts_this_machine_has_the_note_agrees_with_the_drawing(rig):
    for letter in "猫ねㄱ가אبกकকக":
        assert (ink(letter).count() == ink("\ufffd").count()) == bool(undrawable(letter))


def test_arabic_letters_join(with_fonts):
    assert len(ink("سلسلم").connected_components()) == 1
    assert len(ink("س\u200cم").connected_components()) == 2


def test_a_hindi_conjunct_is_one_shape(rig):
    assert width_of("क्ष", 60) < 0.7 * width_of("कष", 60)


@pytest.mark.parametrize("line", ["ים", "י ם"])
def test_the_first_hebrew_letter_is_on_the_right(with_fonts, line):
    left, right = sorted(ink(line).get_bounding_rects(), key=lambda rect: rect.x)
    assert right.height < left.height


@pytest.mark.parametrize(
    ("written", "seen"),
    [
        ("אב גד?", ["?", "גד", " ", "אב"]),
        ("אב 12.5% גד", ["גד", " 12.5% ", "אב"]),
        ("אב Big Ben 2 גד הו זח!", ["!", "זח", " ", "הו", " ", "גד", " Big Ben 2 ", "אב"]),
        ("אב wins!", ["אב", " wins!"]),
        ("Say אב גד to me.", ["Say ", "גד", " ", "אב", " to me."]),
        ("Say אב 12 to me", ["Say 12 ", "אב", " to me"]),
        ("אב גד (ok)", ["(ok) ", "גד", " ", "אב"]),
        ("אב ___ גד", ["גד", " ___ ", "אב"]),
        ("שָׁלוֹם 👩\u200d🚀 גד", ["גד", " 👩\u200d🚀 ", "שָׁלוֹם"]),
        ("عد ١٢٣", ["١٢٣ ", "عد"]),
    ],
)
def test_the_order_of_mixed_writing(written, seen):
    assert "".join(from_the_left(characters(written))) == "".join(seen)


def test_every_line_runs_the_way_of_its_whole_text(with_fonts):
    words = "אבג דהו זחט Minecraft?"
    last = fit(words, (330, 200), 60).lines[-1]
    assert last == direction_mark(words) + "Minecraft?" == wrap(words, 60, 330)[-1]
    assert from_the_left(characters(last))[0] == "?"


def test_chinese_wraps_at_full_size_and_gains_no_spaces(with_fonts):
    words = "说出一种动物，它住在「森林」里，喜欢吃竹子。"
    for width in range(370, 700, 30):
        fitted = fit(words, (width, 400), 60)
        assert fitted.size == 60 and "".join(fitted.lines) == words
        for lines in (fitted.lines, wrap(words, 60, width)):
            assert all(width_of(line, 60) <= width for line in lines)
            assert not any(line[0] in "，。」" or line[-1] == "「" for line in lines)


def test_a_line_never_ends_inside_a_syllable_or_a_latin_word():
    assert unbroken_parts("玩Lego吗？") == ["玩", "Lego", "吗？"]
    assert unbroken_parts("น้ำและแมว") == ["น้ำ", "และ", "แมว"]
    assert unbroken_parts("고양이") == ["고양이"]
    assert characters("बिल्ली") == ["बि", "ल्ली"]


def test_low_letters_are_not_cut_off(with_fonts):
    whole = pygame.Font(ARABIC, 60).render("ي", True, WHITE).get_bounding_rect()
    assert render(fit("ي", (200, 100), 60), WHITE).get_bounding_rect().size == whole.size


def test_any_mixture_is_drawn_within_its_box(with_fonts):
    @settings(max_examples=60, deadline=None, derandomize=True)
    @given(st.text("aב بَ猫。「เก้कि्(1).%🐱\u200d\u200c\u200f\ufe0f\u0301", max_size=40))
    def check(words):
        assert render(fit(words, (240, 100), 40), WHITE).width <= 240

    check()
