import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.phones.limits import LONGEST_MESSAGE
from game.phones.messages import Hello, Photo, Reason, Refused, Tap, Write, read_message

thoroughly = settings(max_examples=300)
words = st.text(max_size=20)
numbers = st.integers(1, 2**53)
messages = st.one_of(
    st.builds(Hello, words, words, words),
    st.builds(Tap, numbers, words),
    st.builds(Write, numbers, words, words, st.booleans()),
    st.builds(Photo, numbers, words, numbers),
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=4,
)


def read_or_none(text):
    try:
        return read_message(text)
    except Refused as refused:
        assert refused.reason is Reason.NONSENSE
        return None


def is_read_exactly_or_refused(text):
    if (message := read_or_none(text)) is not None:
        said, understood = json.loads(text), msgspec.to_builtins(message)
        assert all(
            understood[name] == value and type(understood[name]) is type(value)
            for name, value in said.items()
        )
        assert getattr(message, "number", 1) >= 1 and getattr(message, "size", 1) >= 1
        msgspec.json.encode(message)  # half an emoji would fail here


@thoroughly
@given(messages, st.booleans())
def test_a_message_is_read_as_it_was_sent(message, escaped):
    assert read_message(json.dumps(msgspec.to_builtins(message), ensure_ascii=escaped)) == message


@thoroughly
@given(messages, st.data())
def test_a_message_with_any_value_in_any_field_is_read_exactly_or_refused(message, data):
    fields = msgspec.to_builtins(message)
    fields[data.draw(st.sampled_from([*fields, "seat", "device"]))] = data.draw(values)
    is_read_exactly_or_refused(json.dumps(fields))


@thoroughly
@given(messages, st.integers(0, 200), st.integers(0, 3), st.text(st.characters(), max_size=3))
def test_a_damaged_message_is_read_exactly_or_refused(message, at, cut, put):
    text = msgspec.json.encode(message).decode()
    at %= len(text)
    is_read_exactly_or_refused(text[:at] + put + text[at + cut :])


@thoroughly
@given(st.text() | st.binary() | values.map(json.dumps))
def test_what_is_no_message_is_refused(text):
    assert read_or_none(text) is None


@pytest.mark.parametrize(
    "text",
    [
        '{"type": "tap", "number": 1, "key": "pause", "seat": 0}',
        '{"type": "tap", "number": 0, "key": "pause"}',
        '{"type": "tap", "number": true, "key": "pause"}',
        '{"type": "photo", "number": 1, "name": "a", "size": -1}',
        '{"type": "hello", "code": "\\ud83d"}',
        '{"type": "hello"}' + " " * LONGEST_MESSAGE,
        "[" * LONGEST_MESSAGE,
        b'{"type": "hello"}',
    ],
    ids=range(8),
)
def test_near_misses_are_refused(text):
    assert read_or_none(text) is None
