import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.writing import LONGEST_ANSWER, accepts, tidy


@pytest.mark.parametrize("addition", ["a", "é", "\u0301", " ", "<b>", "ж", "7"])
def test_ordinary_writing_is_accepted(addition):
    assert accepts("cafe", addition)


@pytest.mark.parametrize("addition", ["", *"\0\n\t\x7f\u202e\u2066\u200b\u200d\xad\ufe0f\u3164\xa0\ud800"])
def test_what_cannot_be_seen_is_declined(addition):
    assert not accepts("cat", addition)


def test_spaces_and_accents_need_something_before_them():
    assert not any(accepts(*pair) for pair in [("", " "), ("a ", " "), ("", "\u0301"), ("é", "\u0301")])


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
    assert len(tidy(text)) <= LONGEST_ANSWER and text.isprintable()
