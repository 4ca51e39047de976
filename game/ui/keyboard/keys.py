"""Which key is where."""

from enum import StrEnum

import pygame


class Command(StrEnum):
    DELETE = "Delete"
    SPACE = "Space"
    ACCENTS = "Accents"
    DONE = "Done"


Key = str | Command
Page = tuple[tuple[Key, ...], ...]
Cell = tuple[int, int]  # column, row

ROWS, COLUMNS = 4, 11
WORD_ROW = -1  # the completions, above the keys
WORDS = 5
FIRST_KEY: Cell = (0, 0)
DONE_KEY: Cell = (COLUMNS - 1, 2)

_PAD = 16
_GAP = 8
_COMMAND_WIDTH = 236


def _page(characters: str, last_row: str = "1234567890") -> Page:
    return (
        (*characters[:10], Command.DELETE),
        (*characters[10:20], Command.SPACE),
        (*characters[20:], Command.ACCENTS, Command.DONE),
        (*last_row, Command.DONE),
    )


PLAIN = _page("abcdefghijklmnopqrstuvwxyz'-.")
ACCENTED = _page("àáâãäåæçèéêëìíîïñòóôõöøœßùúûü")
SMALL = _page("abcdefghijklmnopqrstuvwxyz?,.")
CAPITALS = _page("ABCDEFGHIJKLMNOPQRSTUVWXYZ'-_", '!:;&()/"+=')
WORD_PAGES = (PLAIN, ACCENTED)
SENTENCE_PAGES = (SMALL, CAPITALS, ACCENTED)


def capital(letter: str) -> str:
    return letter.upper() if len(letter.upper()) == 1 else letter  # ß would become SS


class Places:
    """From the top of an area down come the text line, the completions if there are any, and the keys."""

    def __init__(self, area: pygame.Rect, with_words: bool) -> None:
        self.area = area
        inner = area.inflate(-2 * _PAD, -2 * _PAD - 8).move(0, -4)
        self.line = pygame.Rect(inner.topleft, (inner.width, round(inner.height * 0.17)))
        self.words = self.line.move(0, self.line.height + 12)
        top = (self.words if with_words else self.line).bottom + 12
        self._keys = pygame.Rect(inner.left, top, inner.width, inner.bottom - top)

    def word(self, index: int) -> pygame.Rect:
        pitch = (self.words.width + _GAP) // WORDS
        return pygame.Rect(self.words.left + index * pitch, self.words.top, pitch - _GAP, self.words.height)

    def key(self, cell: Cell) -> pygame.Rect:
        column, row = cell
        across = (self._keys.width - _COMMAND_WIDTH) // (COLUMNS - 1)
        down = (self._keys.height + _GAP) // ROWS
        left = self._keys.left + column * across
        width = self._keys.right - left if column == COLUMNS - 1 else across - _GAP
        top, rows = (DONE_KEY[1], 2) if PLAIN[row][column] is Command.DONE else (row, 1)
        return pygame.Rect(left, self._keys.top + top * down, width, rows * down - _GAP)

    def rect(self, cell: Cell) -> pygame.Rect:
        return self.word(cell[0]) if cell[1] == WORD_ROW else self.key(cell)
