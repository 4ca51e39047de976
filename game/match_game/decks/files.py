"""Fetches a deck's bytes, and says how to save a file that is of some other kind."""

import stat
from pathlib import Path

from game.match_game.decks.deck import MOST_BYTES, SUFFIXES, Fault, too_big

_AS_WORKBOOK = "open it, choose Save As, and pick Excel Workbook (.xlsx) or CSV"
_AS_TEXT = "open it, choose Save As, and pick Plain Text (.txt)"
_KINDS = {
    ".xlsb": f"it is an Excel binary workbook: {_AS_WORKBOOK}",
    ".xlsm": f"it is a workbook with macros: {_AS_WORKBOOK}",
    ".numbers": "it is a Numbers file: open it, and choose File, Export To, Excel",
    ".gsheet": "it is a link to a Google sheet: open it, and choose File, Download, Microsoft Excel",
    ".doc": f"it is a Word document: {_AS_TEXT}",
    ".docx": f"it is a Word document: {_AS_TEXT}",
    ".odt": f"it is an OpenDocument text: {_AS_TEXT}",
    ".pages": "it is a Pages file: open it, and choose File, Export To, Plain Text",
    ".rtf": "it is rich text: save it as Plain Text (.txt). In TextEdit, choose Format, Make Plain Text",
    ".pdf": "it is a PDF: copy its questions into a spreadsheet or a text file, one a row",
    ".html": f"it is a web page or XML: {_AS_WORKBOOK}",
}
NOT_A_DECK = "it is not a deck: save the questions as .xlsx, .csv, .tsv or .txt"
LOCKED = "it is locked with a password, so save a copy that has none"

_OFFICE_CONTAINER = b"\xd0\xcf\x11\xe0"
_BEGINNINGS = {
    b"{\\rtf": ".rtf",
    b"%pdf-": ".pdf",
    b"<!doctype": ".html",
    b"<html": ".html",
    b"<?xml": ".html",
}
_ZIPPED_PARTS = {
    "word/document.xml": ".docx",
    "xl/workbook.bin": ".xlsb",
    "Index/Document.iwa": ".numbers",
}


def content_of(path: Path) -> bytes:
    """Raises Fault or OSError."""
    status, suffix = path.stat(), path.suffix.lower()
    if suffix in _KINDS:
        raise Fault(None, _KINDS[suffix])
    if stat.S_ISDIR(status.st_mode):
        raise Fault(None, "it is a folder, so take the decks out of it")
    if suffix not in SUFFIXES or not stat.S_ISREG(status.st_mode):
        raise Fault(None, NOT_A_DECK)
    with path.open("rb") as file:
        content = file.read(min(status.st_size, MOST_BYTES) + 1)
    if len(content) > MOST_BYTES:
        raise too_big()
    _refuse_disguises(content)
    return content


def _refuse_disguises(content: bytes) -> None:
    if content.startswith(_OFFICE_CONTAINER) and "EncryptedPackage".encode("utf-16-le") in content:
        raise Fault(None, LOCKED)
    for beginning, kind in _BEGINNINGS.items():
        if content[:64].lstrip().lower().startswith(beginning):
            raise Fault(None, _KINDS[kind])


def is_zipped(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_workbook(content: bytes) -> bool:
    return is_zipped(content) or content.startswith(_OFFICE_CONTAINER)


def refuse_other_zips(parts: list[str]) -> None:
    for part, kind in _ZIPPED_PARTS.items():
        if part in parts:
            raise Fault(None, _KINDS[kind])
    if "[Content_Types].xml" not in parts and "content.xml" not in parts:
        raise Fault(None, NOT_A_DECK)
