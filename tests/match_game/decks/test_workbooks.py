import datetime
import io
import subprocess
import sys
import zipfile

import pytest

from game.match_game.decks import read_deck
from tests.support.family_decks import CLEAN, as_workbook, fault_in, rows_in, saved


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.xlsx"


def holding(value, style="General"):
    return as_workbook(
        [["Name a thing", value]], lambda book: setattr(book.active["B1"], "number_format", style)
    )


def rewritten(content, old, new):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(out, "w") as target:
        assert old in source.read("xl/worksheets/sheet1.xml")
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, part.replace(old, new, 1) if name.endswith("sheet1.xml") else part)
    return out.getvalue()


@pytest.mark.parametrize(
    ("value", "style", "words"),
    [
        (7.0, "General", "7"),
        (0.1 + 0.2, "General", "0.3"),
        (7, "000", "007"),
        (0.5, "0%", "50%"),
        (2.5, '"£"#,##0.00', "£2.50"),
        (True, "General", "TRUE"),
        (datetime.time(7, 30), "h:mm", "7:30"),
        (datetime.date(2020, 12, 25), "dd/mm/yyyy", "25 December 2020"),
    ],
)
def test_a_value_reads_as_it_was_typed(path, value, style, words):
    assert rows_in(path, holding(value, style)) == [["Name a thing", words]]


def test_a_date_that_may_have_been_a_fraction_is_not_guessed(path):
    message = fault_in(path, holding(datetime.date(2020, 2, 1), "d-mmm"))
    assert message.startswith('a.xlsx, row 1: cell B1 of "Sheet" has been turned into a date')


def test_a_formula_gives_its_result_and_must_have_one(path):
    assert "formula with no result" in fault_in(path, holding("=3+4"))
    assert rows_in(path, rewritten(holding("=3+4"), b"</f>", b"</f><v>7</v>")) == [["Name a thing", "7"]]


def test_every_visible_sheet_of_questions_is_read(path):
    def add_sheets(book):
        book.create_sheet("Cover", 0).append(["Made with love"])
        book.create_sheet("More").append(["Name a toy", "Car"])
        book.create_sheet("Old").append(["Name a hat"])
        book["Old"].sheet_state = "hidden"

    assert rows_in(path, as_workbook(CLEAN, add_sheets)) == [*CLEAN, ["Name a toy", "Car"]]
    assert any('"Cover" is left out' in note for note in read_deck(path).notes)


def test_a_renamed_workbook_is_still_read(tmp_path):
    assert rows_in(tmp_path / "a.csv", as_workbook(CLEAN)) == CLEAN


def test_a_cut_off_workbook(path):
    assert "damaged" in fault_in(path, as_workbook(CLEAN)[:-200])


def test_xml_entities_are_refused(path):
    entity = b'<!DOCTYPE worksheet [<!ENTITY a "b">]><worksheet'
    assert "damaged" in fault_in(path, rewritten(as_workbook(CLEAN), b"<worksheet", entity))


def test_a_text_deck_does_not_load_openpyxl(tmp_path):
    code = (
        "import sys, pathlib; from game.match_game.decks import read_deck; "
        "read_deck(pathlib.Path(sys.argv[1])); print('openpyxl' in sys.modules)"
    )
    path = saved(tmp_path / "a.txt", "Name a pet")
    assert subprocess.check_output([sys.executable, "-c", code, path], text=True).strip() == "False"
