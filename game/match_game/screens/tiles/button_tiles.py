"""Up to four tiles, laid out like the buttons that pick them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import pygame

from game.engine.input.actions import Button
from game.match_game.flow.rounds.look import Entrance
from game.match_game.screens.tiles.entrances import arrival, paint_arriving
from game.match_game.screens.tiles.tile import (
    SMALLEST_PICTURE,
    Tile,
    button_marks,
    caption_height,
    paint_speaker,
)
from game.rules.match_game.questions import Answer
from game.rules.match_game.wall import Wall
from game.ui.painter import Image, Painter, canvas
from game.ui.palette import CREAM, INK, NIGHT, Colour
from game.ui.pictures import Picture
from game.ui.prompts import FACE_POSITIONS
from game.ui.surface_cache import cached_surfaces

_FACES = (Button.WEST, Button.EAST, Button.SOUTH, Button.NORTH)
_ARROWS = (Button.LEFT, Button.RIGHT, Button.DOWN, Button.UP)
BUTTONS = (*_FACES, *_ARROWS)  # the first four by place on the wall
_GAP = 10
_ROOMY = 260  # a wider tile has its marks inside it


@dataclass(frozen=True)
class Print:
    """What is printed on a tile."""

    words: str
    picture: Picture | None
    colour: Colour = CREAM


@dataclass(frozen=True)
class TileLook:
    entrance: Entrance = Entrance.DROP
    prints: Mapping[Answer, Print] = field(default_factory=dict)  # for those that are not plain

    def print_of(self, answer: Answer) -> Print:
        return self.prints.get(answer) or Print(answer.text, answer.picture)


PLAIN = TileLook()


def tiles_at(wall: Wall, rects: list[pygame.Rect]) -> list[Tile]:
    """An arrow too picks the tile that it points at."""
    return [
        Tile(place, answer, rect, BUTTONS[place], (_ARROWS[place],))
        for place, (answer, rect) in enumerate(zip(wall, rects, strict=True))
        if answer
    ]


def tile_rects(area: pygame.Rect, count: int) -> list[pygame.Rect]:
    """Two tiles stand side by side, and more in a diamond."""
    height = area.height * 2 // 3 if count == 2 else area.height // 3
    tile = pygame.Rect(0, 0, area.width // 2 - _GAP, height - _GAP)
    ways = (FACE_POSITIONS[button] for button in _FACES[:count])
    return [tile.move_to(center=area.move(dx * area.width // 4, dy * height).center) for dx, dy in ways]


def paint_tiles(
    paint: Painter,
    wall: Wall,
    rects: Sequence[pygame.Rect],
    layouts: tuple[str, ...],
    shown: float,
    being_read: Answer | None,
    look: TileLook = PLAIN,
) -> None:
    """They come on one after another, over the first moments that they are `shown`."""
    middle = rects[0].unionall(rects).center
    for place, (answer, rect) in enumerate(zip(wall, rects, strict=True)):
        arrived = arrival(paint, shown, place, len(wall))
        if answer is None:
            paint.panel(rect.inflate(-16, -16), NIGHT, 24, 0)
        if answer is None or not arrived:
            continue
        printed = look.print_of(answer)
        marks = _marks_of(rect, BUTTONS[place], layouts)
        corner = sum(mark.width + 4 for mark in marks)
        if arrived < 1:
            image = _tile_image(rect.size, printed, corner, paint.settings.text_scale)
            paint_arriving(paint, image, rect.center, look.entrance, arrived, middle)
            continue
        _paint_tile(paint, rect, printed, corner, paint.sway(shown, 0.6, 9) if answer == being_read else 0)
        _paint_marks(paint, rect, marks)
        if answer == being_read:
            paint_speaker(paint, rect)


@cached_surfaces(megabytes=3)
def _tile_image(size: tuple[int, int], printed: Print, corner: int, text_scale: float) -> Image:
    paint = canvas(size, text_scale)
    _paint_tile(paint, pygame.Rect((0, 0), size), printed, corner, 0)
    return paint.finished()


def _paint_tile(paint: Painter, tile: pygame.Rect, printed: Print, corner: int, wiggle: float) -> None:
    """The marks take up a `corner` that is so wide."""
    paint.panel(tile, printed.colour, 26, 7)
    inside, tall = tile.inflate(-12, -14).move(0, -3), tile.height > 290
    if not printed.picture:  # the words keep clear of the marks
        clear = inside.inflate(-136, 0) if tile.width > 400 else inside.inflate(0, -46).move(0, 23)
        paint.text(printed.words, clear, 64, INK)
        return
    words = inside.move_to(height=max(72 if tall else 44, caption_height(printed.words, inside.width)))
    words.bottom = inside.bottom
    above = inside.move_to(height=inside.height - words.height)
    if (size := min(above.size) - (30 if tall else 10)) >= SMALLEST_PICTURE:
        box = pygame.Rect(0, 0, size, size).move_to(center=above.move(0, 4).center)
        box = _clear_of_marks(box, tile, corner)
        centre, size = box.center, box.width
        if printed.colour != CREAM:
            paint.disc(centre, size // 2, CREAM)
            size = size * 3 // 4
        paint.picture(printed.picture, centre, size, angle=wiggle)
    paint.text(printed.words, words, 52 if tall else 38, INK)


def _clear_of_marks(picture: pygame.Rect, tile: pygame.Rect, corner: int) -> pygame.Rect:
    """A picture in their way moves to their left or below them, whichever shrinks it less."""
    right, top = _marks_end(tile)
    marks = pygame.Rect(right - corner, tile.top, corner, 2 * (top - tile.top))
    if not picture.colliderect(marks):
        return picture
    beside, below = min(picture.width, marks.left - tile.left - 10), picture.bottom - marks.bottom
    if beside > below:
        return pygame.Rect(0, 0, beside, beside).move_to(midright=(marks.left, picture.centery))
    return pygame.Rect(0, 0, below, below).move_to(midbottom=picture.midbottom)


def _marks_of(tile: pygame.Rect, button: Button, layouts: tuple[str, ...]) -> list[Image]:
    """On a small tile there is one for each player."""
    marks = button_marks(button, layouts, 54 if tile.width > _ROOMY else 46)
    return marks if tile.width > 360 else marks[: len(layouts)]


def _marks_end(tile: pygame.Rect) -> tuple[int, int]:
    """They stand in a row at the top right, and this is the middle of its right end."""
    return (tile.right - 10, tile.top + 36) if tile.width > _ROOMY else (tile.right - 6, tile.top + 28)


def _paint_marks(paint: Painter, tile: pygame.Rect, marks: Sequence[Image]) -> None:
    x, y = _marks_end(tile)
    for mark in reversed(marks):
        paint.sprite(mark, (x - mark.width / 2, y))
        x -= mark.width + 4
