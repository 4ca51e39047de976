"""How the keyboard looks."""

import pygame

from game.engine.input.actions import MOUSE, Button
from game.rules.match_game.questions import Answer
from game.ui.keyboard.keys import ACCENTED, SMALL, WORD_ROW, Cell, Command, Key, Page, Places, capital
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, LILAC, MINT, MIST, NIGHT, PINK, SKY, WHITE, Colour, mix
from game.ui.prompts import glyph

SHORTCUTS = {Command.DELETE: Button.LB, Command.SPACE: Button.RB, Command.DONE: Button.NORTH}
TAKE_FIRST = Button.WEST
TO_WORDS = Button.EAST

_TRAY = mix(NIGHT, LILAC, 0.22)
_COLOURS = {Command.DELETE: PINK, Command.SPACE: LILAC, Command.ACCENTS: LILAC, Command.DONE: MINT}


def _colour(key: Key) -> Colour:
    if isinstance(key, Command):
        return _COLOURS[key]
    if key.lower() in "aeiou":  # landmarks for the eye
        return mix(SKY, WHITE, 0.6)
    return CREAM if key.isalpha() else MIST


def paint_tray(paint: Painter, places: Places, page: Page, layout: str, cursor: Cell) -> None:
    """It leaves out the key under the cursor, which is painted larger."""
    paint.panel(places.area, _TRAY, 36, 10)
    focused = None if cursor[1] == WORD_ROW else page[cursor[1]][cursor[0]]
    cells = {key: (column, row) for row, keys in enumerate(page) for column, key in enumerate(keys)}
    for key, cell in cells.items():
        if key != focused:
            paint_key(paint, places.key(cell), key, page, layout)


def paint_key(
    paint: Painter, rect: pygame.Rect, key: Key, page: Page, layout: str, focused: bool = False
) -> None:
    paint.panel(rect, GOLD if focused else _colour(key), 18, 6)
    face = pygame.Rect(rect.topleft, (rect.width, rect.height - 6))
    if not isinstance(key, Command):
        paint.text(key if page is SMALL else capital(key), face, 56 if focused else 50)
    elif key is Command.ACCENTS:
        paint.text("ABC" if page is ACCENTED else "A'_" if page is SMALL else "ÁÉÑ", face.inflate(-12, 0), 38)
    elif key is Command.DONE:
        _paint_button(paint, (face.left + 66, face.centery - 28), SHORTCUTS[key], layout)
        paint.picture("✔️", (face.right - 60, face.centery - 28), 56)
        paint.text(key.value, (face.left, face.centery + 8, face.width, 56), 46)
    else:
        _paint_button(paint, (face.left + 44, face.centery), SHORTCUTS[key], layout)
        paint.text(key.value, (face.left + 88, face.top, face.width - 96, face.height), 36)


def _paint_button(paint: Painter, centre: tuple[int, int], button: Button, layout: str) -> None:
    if layout == MOUSE:
        return
    image = glyph(button, (layout,))
    paint.panel(image.get_rect(center=centre).inflate(10, 8), INK, 24, 0)
    paint.sprite(image, centre)


def paint_focus(paint: Painter, rect: pygame.Rect) -> None:
    paint.panel(rect.inflate(20, 20), INK, 28, 0)
    paint.panel(rect.inflate(12, 12), WHITE, 24, 0)


def paint_word(paint: Painter, rect: pygame.Rect, word: Answer | None, focused: bool = False) -> None:
    if word is None:
        paint.panel(rect.inflate(-8, -8), mix(_TRAY, INK, 0.25), 24, 0)
        return
    paint.panel(rect, GOLD if focused else WHITE, 24, 6)
    room = pygame.Rect(rect.left + 10, rect.top + 2, rect.width - 20, rect.height - 10)
    if word.picture:
        paint.picture(word.picture, (room.left + 34, room.centery), 62)
        room = pygame.Rect(room.left + 72, room.top, room.width - 72, room.height)
    paint.text(word.text, room.move(0, 6), 38)  # clear of a tab


def paint_word_button(paint: Painter, rect: pygame.Rect, button: Button, layout: str) -> None:
    """It sits like a tab on a completion's top edge."""
    _paint_button(paint, (rect.right - 64, rect.top - 3), button, layout)


def text_room(line: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(line.left + 104, line.top + 4, line.width - 104 - 340, line.height - 8)


def paint_line(paint: Painter, line: pygame.Rect, note: str, picture: str | None) -> None:
    paint.panel(line, WHITE, 24, 0)
    paint.ring(line, INK, 24, 4)
    paint.picture(picture or "✏️", (line.left + 52, line.centery), 60)
    paint.text(note, (line.right - 304, line.top + 4, 280, line.height - 8), 30, NIGHT, "right")


def paint_text(paint: Painter, line: pygame.Rect, text: str, caret: bool) -> None:
    room = text_room(line)
    right = paint.text(text, room, 62, align="left").right if text else room.left
    if caret:
        left = right + (26 if text.endswith(" ") else 4)
        paint.panel((left, line.top + 16, 6, line.height - 32), NIGHT, 3, 0)
