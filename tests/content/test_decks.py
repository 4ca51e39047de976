import pytest

from game.content.decks import FORMAT_LINE, Deck, DeckError, read_deck
from game.rules.questions import Answer, Question

HEADING = FORMAT_LINE.encode() + b"\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rainy-days.csv"


def read(path, rows):
    path.write_bytes(HEADING + rows.encode())
    return read_deck(path)


def test_a_deck_keeps_its_questions_and_answers_in_order(path):
    assert read(path, "Name a fruit,Pear 🍐,Apple 🍎\nSNOW ____,Man ⛄\n") == Deck(
        "Rainy days",
        path,
        (
            Question("Name a fruit", (Answer("Pear", "🍐"), Answer("Apple", "🍎"))),
            Question("SNOW ____", (Answer("Man", "⛄"),)),
        ),
    )


@pytest.mark.parametrize(
    ("cell", "answer"),
    [
        ("Ice cream 🍦", Answer("Ice cream", "🍦")),
        ("Ice cream", Answer("Ice cream")),
        ("Sun ☀️", Answer("Sun", "☀️")),
        ("Teacher 🧑‍🏫", Answer("Teacher", "🧑‍🏫")),
        ("Number 7", Answer("Number 7")),
        ("🍎", Answer("🍎")),
        ('"Ready, steady 🏁"', Answer("Ready, steady", "🏁")),
        ("  Piñata   🪅 ", Answer("Piñata", "🪅")),
    ],
)
def test_an_emoji_after_the_text_is_the_picture(path, cell, answer):
    assert read(path, f"Name a thing,{cell}").questions[0].answers == (answer,)


def test_empty_rows_and_cells_are_skipped(path):
    assert read(path, "\n,,\nName a pet,,Dog,\nName a friend\n").questions == (
        Question("Name a pet", (Answer("Dog"),)),
        Question("Name a friend"),
    )


def test_a_byte_order_mark_and_windows_line_ends_change_nothing(path):
    plain = read(path, "Name a pet,Dog 🐶\n")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert read_deck(path) == plain


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", ", row 1: the first line must be"),
        (b"Name a pet,Dog\n", ", row 1: the first line must be"),
        (b"# Couch Match deck, format 2\nName a pet,Dog\n", ", row 1: the first line must be"),
        (HEADING, ": there are no questions"),
        (HEADING + b"\n,Dog\n", ", row 3: there are answers but no question"),
        (HEADING + b"Name a pet,Dog,Cat,dog\n", ', row 2: the answer "dog" is there twice'),
        (HEADING + b'Name a pet,"Dog\nName a toy,Car\n', ", row 2: it is not valid CSV"),
        (HEADING + b"Name a pet,Dog\nName a place,Caf\xe9\n", ", row 3: the text is not UTF-8"),
    ],
)
def test_a_broken_deck_names_the_file_the_row_and_the_cause(path, content, message):
    path.write_bytes(content)
    with pytest.raises(DeckError) as raised:
        read_deck(path)
    assert str(raised.value).startswith(path.name + message)


def test_a_missing_file_is_a_deck_error(path):
    with pytest.raises(DeckError, match="cannot be opened") as raised:
        read_deck(path)
    assert (raised.value.path, raised.value.row) == (path, None)
