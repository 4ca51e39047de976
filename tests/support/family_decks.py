"""Decks written as a family would save them, and read back as plain rows."""

import csv
import io
import zipfile
from xml.sax.saxutils import escape

import pytest
import xlwt
from openpyxl import Workbook

from game.match_game.decks import DeckError, read_deck

CLEAN = [
    ["Name a fruit", "Apple", "Banana", "Pear", "Crème brûlée"],
    ["Name a big, scary animal", "Lion", "Bear", "Shark", "Wolf"],
    ["Name a number", "7", "3", "10", "100"],
    ["SNOW ____", "Man", "Ball", "Flake", "Storm"],
    ["What's in Gran's bag?", "Keys", "Mints"],
    ["Name a friend"],
]


def as_text(rows, separator=",", end="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end).writerows(rows)
    return text.getvalue()


def as_workbook(rows, change=None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    if change:
        change(book)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def as_old_workbook(rows):
    book, content = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Sheet")
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    book.save(content)
    return content.getvalue()


def as_open_document(rows, row_attributes="", cell_attributes=""):
    start = f'<table:table-cell office:value-type="string" {cell_attributes}><text:p>'
    cells = ("".join(f"{start}{escape(cell)}</text:p></table:table-cell>" for cell in row) for row in rows)
    filled = "".join(f"<table:table-row {row_attributes}>{row}</table:table-row>" for row in cells)
    # As LibreOffice pads a sheet out to its last row.
    padding = (
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Sheet">{filled}{padding}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return content.getvalue()


WRITERS = {".xlsx": as_workbook, ".xls": as_old_workbook, ".ods": as_open_document}


def saved(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def rows_in(path, content):
    return [[question.text, *question.known] for question in read_deck(saved(path, content)).questions]


def fault_in(path, content):
    before = saved(path, content).read_bytes()
    with pytest.raises(DeckError) as raised:
        read_deck(path)
    assert path.read_bytes() == before
    return str(raised.value)
