import datetime
import io
import re
import subprocess
import sys
import zipfile

import pytest
from openpyxl import load_workbook

from game.match_game.decks import read_deck
from game.match_game.decks.deck import NO_RIGHT_ANSWERS
from game.match_game.decks.template import TEMPLATE
from tests.support.family_decks import (
    CLEAN,
    WRITERS,
    as_old_workbook,
    as_open_document,
    as_workbook,
    fault_in,
    rows_in,
    saved,
)
from tools.make_deck_template import workbook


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
        (True, "General", "TRUE"),
        (datetime.time(7, 30), "h:mm", "7:30"),
        (datetime.date(2020, 12, 25), "dd/mm/yyyy", "25 December 2020"),
    ],
)
def test_a_value_reads_as_it_was_typed(path, value, style, words):
    assert rows_in(path, holding(value, style)) == [["Name a thing", words]]


@pytest.mark.parametrize(
    ("value", "style", "words"),
    [
        (1, "0%", "1"),
        (0.5, "0%", "0.5"),
        (1, '"£"0', "1"),
        (7, "000", "7"),
        (datetime.date(2020, 2, 1), "d-mmm", "1 February 2020"),
    ],
)
def test_a_value_that_may_be_shown_otherwise_is_doubted(path, value, style, words):
    assert rows_in(path, holding(value, style)) == [["Name a thing", words]]
    assert f'may show "{words}" in another way' in read_deck(path).doubt


def test_numbers_with_no_format_are_in_no_doubt(path):
    rows = [["Question", "Answer 1", "Answer 2"], ["Name a number", 7, 3], ["Name a pet", "Dog", "Cat"]]
    assert not read_deck(saved(path, as_workbook(rows))).doubt


def test_a_formula_gives_its_result(path):
    assert rows_in(path, rewritten(holding(7), b"<v>", b"<f>3+4</f><v>")) == [["Name a thing", "7"]]
    assert not any("B1" in note for note in read_deck(path).notes)


@pytest.mark.parametrize("value", ["=3+4", "#N/A"])
def test_an_error_or_a_formula_with_no_result_costs_its_cell(path, value):
    assert rows_in(path, holding(value)) == [["Name a thing"]]
    assert any(note.startswith("Cell B1 shows an error") for note in read_deck(path).notes)


@pytest.mark.parametrize("suffix", WRITERS)
def test_each_kind_of_workbook(tmp_path, suffix):
    assert rows_in(tmp_path / f"a{suffix}", WRITERS[suffix](CLEAN)) == CLEAN


def test_a_strict_workbook(path):
    names = {
        b"schemas.openxmlformats.org/spreadsheetml/2006": b"purl.oclc.org/ooxml/spreadsheetml",
        b"schemas.openxmlformats.org/officeDocument/2006": b"purl.oclc.org/ooxml/officeDocument",
    }
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(as_workbook(CLEAN))) as source, zipfile.ZipFile(out, "w") as target:
        for name in source.namelist():
            target.writestr(name, re.sub(b"|".join(names), lambda old: names[old[0]], source.read(name)))
    assert rows_in(path, out.getvalue()) == CLEAN


def test_a_cell_far_from_the_rest_is_refused(path):
    far = as_workbook(CLEAN, lambda book: book.active.cell(100_000, 900, "x"))
    assert "spread over more than" in fault_in(path, far)
    far = as_old_workbook([["Name a pet"], *[[]] * 65_000, [""] * 255 + ["x"]])
    assert "spread over more than" in fault_in(path.with_suffix(".xls"), far)
    repeated = as_open_document(
        [["x"]], 'table:number-rows-repeated="90000"', 'table:number-columns-repeated="900"'
    )
    assert "spread over more than" in fault_in(path.with_suffix(".ods"), repeated)


def test_a_long_text_that_is_used_again_and_again_is_refused(path):
    content = as_open_document([["x" * 30_000]], 'table:number-rows-repeated="40000"')
    assert "once unzipped" in fault_in(path.with_suffix(".ods"), content)
    cells = b'<row r="9">' + b'<c r="A9" t="s"><v>0</v></c>' * 5000 + b"</row></sheetData>"
    content = io.BytesIO(rewritten(as_workbook([[1]]), b"</sheetData>", cells))
    with zipfile.ZipFile(content, "a") as archive:
        archive.writestr("xl/SharedStrings.xml", f"<sst><si><t>{'x' * 30_000}</t></si></sst>")
    assert "once unzipped" in fault_in(path, content.getvalue())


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


def test_xml_entities_are_not_expanded(path):
    entity = b'<!DOCTYPE worksheet [<!ENTITY a "1">]><worksheet'
    content = rewritten(rewritten(holding(7), b"<worksheet", entity), b"<v>7</v>", b"<v>&a;</v>")
    assert rows_in(path, content) == [["Name a thing"]]


def test_the_template_is_as_its_tool_writes_it():
    assert list(load_workbook(TEMPLATE).active.values) == list(workbook().active.values)


def test_a_text_deck_does_not_load_calamine(tmp_path):
    code = (
        "import sys, pathlib; from game.match_game.decks import read_deck; "
        "read_deck(pathlib.Path(sys.argv[1])); print('python_calamine' in sys.modules)"
    )
    path = saved(tmp_path / "a.txt", "Name a pet")
    assert subprocess.check_output([sys.executable, "-c", code, path], text=True).strip() == "False"


QUIZ = [["Name a pet", "Dog", "Cat", "Fish"], ["Name a toy", "Ball", "Kite", "Doll"]]


def with_sheet(name, rows, place=1):
    def add_sheet(book):
        sheet = book.create_sheet(name, place)
        for row in rows:
            sheet.append(row)

    return as_workbook(QUIZ, add_sheet)


@pytest.mark.parametrize("place", [0, 1])
@pytest.mark.parametrize(
    "key",
    [
        [["Question", "Answer"], [1, "A"], [2, "B"]],
        [["No.", "Correct answer"], ["Q1", "A dog"], ["Q2", "The kite"]],
        [["Question", "Answer"], ["Name a pet", "Dog"], ["Name a toy", "B) Kite"]],
        [[1, "Name a pet", "A", "Nearly every home on our street has one"], [2, "Name a toy", "B"]],
        [["1. A"], ["2. B"]],
    ],
)
def test_a_sheet_that_is_an_answer_key_is_left_out_with_one_note(path, key, place):
    assert rows_in(path, with_sheet("Klucz", key, place)) == QUIZ
    assert read_deck(path).notes == (f'The sheet "Klucz" is left out. {NO_RIGHT_ANSWERS}',)


def test_a_sheet_of_more_answers_is_no_key(path):
    rows = rows_in(path, with_sheet("Dad", [["Name a pet", "Dog", "Rat"], ["Name a toy", "Top"]]))
    assert rows == [[*QUIZ[0], "Rat"], [*QUIZ[1], "Top"]]
