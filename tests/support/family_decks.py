"""Decks written as a family would save them, and read back as plain rows."""

import csv
import io

import pytest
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
