"""A bad cell costs only itself or its row. A file with nothing to play is refused, and left as it was."""

import io
import zipfile

import pytest

from game.match_game.decks import DeckError, read_deck
from game.match_game.decks.deck import MOST_BYTES, MOST_QUESTIONS
from tests.support.family_decks import CLEAN, as_workbook, fault_in, rows_in, saved

BAD_ROWS = [
    (",Cat,Mouse", "there are answers but no question"),
    ('Name a bird,"Owl', "a quotation mark is opened"),
    ("____ and ____,Salt", '"____ and ____" has more than one blank'),
    ("Name a " + "x" * 120 + ",Owl", "the question"),
    ("Name a number," + ",".join(map(str, range(101))), "there are over 100 answers"),
    ("Name a number," + ",".join(map(str, range(5000))), "there are over 100 answers"),
    ("Name a b\ufffdrd,Owl", "a letter of"),
]
PET, TOY = ["Name a pet", "Dog", "Cat"], ["Name a toy", "Car", "Kite"]


@pytest.mark.parametrize(("row", "cause"), BAD_ROWS, ids=range(len(BAD_ROWS)))
def test_a_bad_row_costs_only_itself(tmp_path, row, cause):
    path = tmp_path / "a.csv"
    assert rows_in(path, f"Name a pet,Dog,Cat\n{row}\nName a toy,Car,Kite\n") == [PET, TOY]
    assert [note for note in read_deck(path).notes if note.startswith(f"All of row 2 is left out: {cause}")]


@pytest.mark.parametrize(("row", "cause"), BAD_ROWS[1:], ids=range(1, len(BAD_ROWS)))
def test_with_nothing_to_play_the_first_bad_row_is_named(tmp_path, row, cause):
    assert fault_in(tmp_path / "a.csv", f"{row}\n{row}").startswith(f"a.csv, row 1: {cause}")


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        (b"#NAME?", "a cell shows #NAME?, a spreadsheet's sign for a broken formula"),
        (b"x" * 25, "the answer"),
        (b"____", "the answer"),
        ("Москва".encode("cp1251"), "some letters cannot be read"),
    ],
)
def test_a_bad_answer_costs_only_itself(tmp_path, cell, cause):
    path = tmp_path / "a.csv"
    assert rows_in(path, b"Name a pet,Dog,Cat\nName a toy,Car," + cell + b",Kite\n") == [PET, TOY]
    assert read_deck(path).notes[0].startswith(f"One answer to the question in row 2 is left out: {cause}")


def test_a_thousand_bad_cells_make_few_notes(tmp_path):
    text = "".join(f"Name a pet {number},{'x' * 25},Dog,Cat\n" for number in range(1000))
    deck = read_deck(saved(tmp_path / "a.csv", text))
    assert (len(deck.questions), len(deck.notes)) == (1000, 21)
    assert "980 more answers or rows" in deck.notes[-1]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", ": there are no questions"),
        ("Question,Answer 1\n", ": there are no questions"),
        ("# Couch Match deck, format 2\nName a pet,Dog\n", ', row 1: it is in format "2"'),
        ("Question,Answer 1\n\n,Cat\n", ", row 3: there are answers but no question"),
        ("Answer 1,Answer 2\nDog,Cat\n", ": every column is headed as answers"),
        ("Name a pet,Name a toy\nDog,Car\n", ", row 1: the questions run across the top"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", ": it is not a deck"),
        (b"{\\rtf1 Name a pet}", ": it is rich text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", ": the workbook is damaged"),
    ],
)
def test_the_file_the_row_and_the_cause(tmp_path, content, message):
    assert fault_in(tmp_path / "a.csv", content).startswith("a.csv" + message)


def test_letters_that_no_font_has_are_noted(tmp_path):
    deck = read_deck(saved(tmp_path / "a.csv", "Name a sign,\U0010fffd,Plus"))
    assert deck.notes == (
        "No font on this computer has the letters \U0010fffd, so they cannot be shown. "
        "Install a font for their language, and start the game again.",
    )


def test_other_kinds_of_file_say_how_to_save_them(tmp_path):
    assert "Save As" in fault_in(tmp_path / "a.docx", "Name a pet")
    assert "not a deck" in fault_in(tmp_path / "a.png", "Name a pet")


def test_a_missing_file(tmp_path):
    with pytest.raises(DeckError, match=r"a\.csv: it cannot be opened"):
        read_deck(tmp_path / "a.csv")


def test_too_big(tmp_path):
    assert "over 10 MB" in fault_in(tmp_path / "a.csv", b"x" * (MOST_BYTES + 1))


def test_too_big_once_unzipped(tmp_path):
    content = io.BytesIO(as_workbook(CLEAN))
    with zipfile.ZipFile(content, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * MOST_BYTES)
    assert "over 10 MB once unzipped" in fault_in(tmp_path / "a.xlsx", content.getvalue())


def test_too_many_questions(tmp_path):
    text = "".join(f"Name a pet {number}\n" for number in range(MOST_QUESTIONS + 1))
    assert "over 50,000 questions" in fault_in(tmp_path / "a.txt", text)
