"""A broken or ambiguous file gets its name, the row and the cause, and is left as it was."""

import io
import zipfile

import pytest

from game.match_game.decks import DeckError, read_deck
from game.match_game.decks.deck import MOST_BYTES, MOST_QUESTIONS
from tests.support.family_decks import CLEAN, as_workbook, fault_in


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", ": there are no questions"),
        ("Question,Answer 1\n", ": there are no questions"),
        ("# Couch Match deck, format 2\nName a pet,Dog\n", ', row 1: it is in format "2"'),
        ("Name a pet,Dog\n\n,Cat\n", ", row 3: there are answers but no question"),
        ('Name a toy,Car\nName a pet,"Dog\nName a bird,Owl\n', ", row 2: a quotation mark is opened"),
        ("Name a pet,Dog\nName a big, scary animal,Lion,Bear\n", ", row 2: a comma in"),
        ("Question,Answer 1\nName a big, scary animal,Lion,Bear\n", ", row 2: a comma in"),
        ("Rainy day fun\nName a pet\nName a toy\nName a bird\n", ', row 1: "Rainy day fun" may be a title'),
        ("Name a pet\n- dog\n- cat\n", ', row 2: "- dog" looks like an answer'),
        ("Q: Name a pet\nA: Dog\n", ', row 2: "A: Dog" looks like an answer'),
        ("Name a pet: a, b, c\nName a toy: d, e, f\n", ', row 1: "Name a pet: a, b, c" seems to hold'),
        ("Name a pet,Name a toy\nDog,Car\n", ", row 1: the questions run across the top"),
        ("Cat,Dog,Name a pet\n", ', row 1: "Cat" stands before the question'),
        ("Name a pet\n____ and ____\n", ', row 2: "____ and ____" has more than one blank'),
        ("Name a pet,Dog,#NAME?\n", ", row 1: a cell shows the error #NAME?"),
        ("Name a pet," + "x" * 25, ", row 1: the answer"),
        ("Name a " + "x" * 120, ", row 1: the question"),
        ("Name a number," + ",".join(map(str, range(101))), ", row 1: there are over 100 answers"),
        ("Name a pet,Dog\nName a\0 toy,Car\n", ", row 2: some letters cannot be read"),
        ("Name a pet,Dog\nName a city,Москва\n".encode("cp1251"), ", row 2: some letters cannot be read"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", ": it is not a deck"),
        (b"{\\rtf1 Name a pet}", ": it is rich text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", ": it is in Excel's old format"),
    ],
)
def test_the_file_the_row_and_the_cause(tmp_path, content, message):
    assert fault_in(tmp_path / "a.csv", content).startswith("a.csv" + message)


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
