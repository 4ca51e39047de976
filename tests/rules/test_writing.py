import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.match_game.writing import LONGEST_ANSWER, accepts, tidy


@pytest.mark.parametrize("addition", ["a", "é", "\u0301", " ", "<b>", "ж", "7"])
def test_ordinary_writing_is_accepted(addition):
    assert accepts("cafe", addition)


@pytest.mark.parametrize("addition", ["", *"\0\n\t\x7f\u202e\u2066\u200b\u200d\xad\ufe0f\u3164\xa0\ud800"])
def test_what_cannot_be_seen_is_declined(addition):
    assert not accepts("cat", addition)


def test_spaces_and_accents_need_something_before_them():
    assert not any(accepts(*pair) for pair in [("", " "), ("a ", " "), ("", "\u0301"), ("é", "\u0301")])


@pytest.mark.parametrize(
    "word", ["🧜‍♀️", "👩🏽‍🚀", "🏳️‍🌈", "❤️", "1️⃣", "🏴󠁧󠁢󠁷󠁬󠁳󠁿", "बिल्ली", "हूँ", "น้ำผึ้ง", "قِطَّة", "می\u200cروم", "ẹ́"]
)
def test_emoji_and_marked_letters_are_accepted_whole(word):
    assert accepts("", word)


def test_marks_do_not_pile_up():
    assert not accepts("x", "\u0300\u0301\u0302\u0303\u0304\u0306") and not accepts("कि", "ि")


def test_the_limit_counts_an_accented_letter_once():
    assert accepts("a" * (LONGEST_ANSWER - 1), "e\u0301")
    assert not accepts("a" * LONGEST_ANSWER, "a")


def test_tidy():
    assert tidy("  cafe\u0301   au lait ") == "café au lait"


@given(st.lists(st.text(max_size=3), max_size=40))
def test_whatever_is_typed_the_answer_is_short_and_printable(strokes):
    text = ""
    for stroke in strokes:
        text += stroke if accepts(text, stroke) else ""
    assert len(tidy(text)) <= LONGEST_ANSWER and all(
        each.isprintable() or each in "\u200c\u200d" for each in text
    )
