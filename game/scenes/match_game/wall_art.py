"""How the wall looks: four boxes of four tiles, each marked with what to press."""

from functools import cache

import pygame
from pygame.typing import Point

from game.engine.actions import DIRECTIONS, Button
from game.engine.keyboard import KEYS, LEFT_KEYS, key_name
from game.rules import wall as rules
from game.rules.questions import Answer
from game.scenes.match_game.layout import GAP, STAGE
from game.ui import shapes
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, MINT, MIST, PINK, SKY, WHITE, Colour, mix
from game.ui.prompts import FACE_POSITIONS
from game.ui.text import SMALLEST, fit

# In the order of the rules' boxes and buttons.
ARROWS = tuple(Button[box.name] for box in rules.Box)
FACES = tuple(Button[button.name] for button in rules.Button)
DIAMOND = (Button.NORTH, Button.WEST, Button.SOUTH, Button.EAST)  # in the order that their keys are read
FACE_COLOURS = dict(zip(FACES, (GOLD, SKY, CORAL, MINT), strict=True))
FACE_LETTERS = dict(zip(FACES, "YXBA", strict=True))

BOX = ((STAGE.width - 3 * GAP) // 4, STAGE.height)
BADGE = (56, 62)  # where a box has its arrow
_TILE = (198, 170)
_WORD_HEIGHTS = (40, 64, 96)  # for one, two and three lines
_BOX_COLOURS = ((132, 92, 226), (30, 164, 148), (232, 134, 38), (52, 128, 230))


def box_rect(box: int) -> pygame.Rect:
    return pygame.Rect((STAGE.left + box * (BOX[0] + GAP), STAGE.top), BOX)


def tile_rect(face: Button) -> pygame.Rect:
    """Inside its box."""
    dx, dy = FACE_POSITIONS[face]
    tile = pygame.Rect((0, 0), _TILE)
    tile.center = (BOX[0] // 2 + dx * (_TILE[0] // 2 + 3), BOX[1] // 2 - 4 + dy * (_TILE[1] + 8))
    return tile


def key_colour(layout: str) -> Colour:
    """Each half of the keyboard has its own, on the wall and at its player's desk."""
    return PINK if layout == LEFT_KEYS else MIST


@cache
def four_buttons(size: int) -> pygame.Surface:
    big = shapes.clear((size * 4, size * 4))
    for face, (dx, dy) in FACE_POSITIONS.items():
        pygame.draw.circle(
            big, FACE_COLOURS[face], ((2 + 1.25 * dx) * size, (2 + 1.25 * dy) * size), 0.74 * size
        )
    return pygame.transform.smoothscale(big, (size, size))


def paint_box(paint: Painter, wall: rules.Wall, box: int, layouts: tuple[str, ...]) -> None:
    """Onto a surface of the size BOX."""
    colour = _BOX_COLOURS[box]
    paint.panel(((0, 0), BOX), colour, 36, 10)
    paint.disc(BADGE, 47, WHITE)
    paint.disc(BADGE, 42, INK)
    paint.arrow(BADGE, 58, DIRECTIONS[ARROWS[box]])
    if LEFT_KEYS in layouts:
        _paint_key(paint, (BADGE[0], BADGE[1] + 80), 50, LEFT_KEYS, ARROWS[box])
    for button, face in enumerate(FACES):
        tile = tile_rect(face)
        if answer := wall[rules.place_of(box, button)]:
            _paint_tile(paint, tile, answer, face, layouts)
        else:
            paint.panel(tile.inflate(-12, -12), mix(colour, INK, 0.16), 24, 0)


def _paint_tile(
    paint: Painter, tile: pygame.Rect, answer: Answer, face: Button, layouts: tuple[str, ...]
) -> None:
    paint.panel(tile, CREAM, 24, 7)
    width = tile.width - 10
    lines = len(fit(answer.text, (width, _WORD_HEIGHTS[-1]), SMALLEST).lines)
    words = pygame.Rect(tile.left + 5, 0, width, _WORD_HEIGHTS[lines - 1])
    words.bottom = tile.bottom - 9
    room = words.top - tile.top - 6
    in_a_row = lines == len(_WORD_HEIGHTS)  # no room is left to stack the marks
    if answer.picture:
        paint.picture(
            answer.picture, (tile.left + (34 if in_a_row else 72), tile.top + 7 + room / 2), room - 8
        )
    paint.text(answer.text, words, 32)
    marks = ("letter", "pad") if layouts == ("pad",) else layouts
    size = 42 if in_a_row else min(48, (room + 4) // len(marks))
    for index, mark in enumerate(marks):
        centre = (tile.right - 34, tile.top + 7 + (room + 4) * (index + 0.5) / len(marks))
        if in_a_row:
            centre = (tile.right - 28 - 44 * index, tile.top + 34)
        if mark in KEYS:
            _paint_key(paint, centre, size - 2, mark, face)
        elif mark == "pad":
            paint.sprite(shapes.diamond(size, FACE_POSITIONS[face], INK, MIST), centre)
        else:
            paint.disc(centre, size // 2 - 1, FACE_COLOURS[face])
            _paint_letter(paint, centre, FACE_LETTERS[face])


def _paint_key(paint: Painter, centre: Point, size: int, layout: str, button: Button) -> None:
    paint.sprite(shapes.panel((max(40, size), size), key_colour(layout), 9, 0), centre)
    _paint_letter(paint, centre, key_name(layout, button))


def _paint_letter(paint: Painter, centre: Point, letter: str) -> None:
    paint.text(letter, (centre[0] - 20, centre[1] - 17, 40, 34), 30)
