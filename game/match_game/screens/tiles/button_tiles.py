"""Up to eight tiles, laid out like the buttons that pick them."""

import pygame

from game.engine.input.actions import DIRECTIONS, Button
from game.engine.tween import overshoot, span
from game.match_game.screens.tiles.tile import SMALLEST_PICTURE, Tile, button_marks, caption_height
from game.rules.match_game.questions import Answer
from game.rules.match_game.wall import Wall
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT
from game.ui.prompts import FACE_POSITIONS

_FACES = (Button.WEST, Button.EAST, Button.SOUTH, Button.NORTH)
_ARROWS = (Button.LEFT, Button.RIGHT, Button.DOWN, Button.UP)
BUTTONS = (*_FACES, *_ARROWS)  # by place on the wall
_WAYS = FACE_POSITIONS | DIRECTIONS
_GAP = 10
_STAGGER, _DROP = 0.4, 0.25  # seconds
LANDED_AFTER = _STAGGER + _DROP


def tiles_at(wall: Wall, rects: list[pygame.Rect]) -> list[Tile]:
    """With four tiles or fewer, an arrow too picks the tile that it points at."""
    few = len(wall) <= len(_FACES)
    return [
        Tile(place, answer, rect, BUTTONS[place], (_ARROWS[place],) if few else ())
        for place, (answer, rect) in enumerate(zip(wall, rects, strict=True))
        if answer
    ]


def tile_rects(area: pygame.Rect, count: int, between: int = 0) -> list[pygame.Rect]:
    """Two tiles stand side by side, four in a diamond, and eight in two diamonds with `between` them."""
    width = area.width if count <= len(_FACES) else (area.width - between) // 2
    height = area.height * 2 // 3 if count == 2 else area.height // 3
    rects = []
    for button in BUTTONS[:count]:
        dx, dy = _WAYS[button]
        middle = area.left + width // 2 if button in _ARROWS else area.right - width // 2
        rect = pygame.Rect(0, 0, width // 2 - _GAP, height - _GAP)
        rects.append(rect.move_to(center=(middle + dx * width // 4, area.centery + dy * height)))
    return rects


def paint_tiles(
    paint: Painter,
    wall: Wall,
    rects: list[pygame.Rect],
    layouts: tuple[str, ...],
    shown: float,
    lit: Answer | None,
) -> None:
    """They drop into place one after another, over the first half second that they are `shown`."""
    for place, (answer, rect) in enumerate(zip(wall, rects, strict=True)):
        start = place / len(wall) * _STAGGER
        if not (arrived := paint.motion(span(shown, start, start + _DROP))):
            continue
        tile = rect.move(0, -40 * (1 - overshoot(arrived)))
        if answer is None:
            paint.panel(tile.inflate(-16, -16), NIGHT, 24, 0)
            continue
        if answer == lit:
            paint.panel(tile.inflate(18, 18), GOLD, 34, 0)
        _paint_tile(paint, tile, answer, BUTTONS[place], layouts)


def _paint_tile(
    paint: Painter, tile: pygame.Rect, answer: Answer, button: Button, layouts: tuple[str, ...]
) -> None:
    paint.panel(tile, CREAM, 26, 7)
    roomy = tile.width > 250
    marks = button_marks(button, layouts, 60 if roomy else 46)
    words = tile.inflate(-12, -14).move(0, -3)
    above = words.copy()
    if answer.picture:
        words.height = max(72 if tile.height > 300 else 44, caption_height(answer.text, words.width))
        words.bottom = above.bottom
        above.height -= words.height
    if roomy and tile.height <= 300:  # the marks make a column at the right
        column = max((mark.width for mark in marks), default=0) + 8
        for index, mark in enumerate(marks):
            paint.sprite(
                mark, (above.right - column / 2, above.top + above.height * (index + 0.5) / len(marks))
            )
        above.inflate_ip(-2 * column, 0)
        words.width -= 0 if answer.picture else column
        marks = []
    elif roomy or not answer.picture:  # or a row along the top
        above.top, above.height = above.top + 56, above.height - 56
        words = words if answer.picture else above
    elif marks:  # in a small tile, one mark each sits on the corner, clear of the picture
        marks = marks[: len(layouts)]
        above.top, above.height = above.top + 34, above.height - 34
    if answer.picture and min(above.size) - 10 >= SMALLEST_PICTURE:
        paint.picture(answer.picture, above.move(0, 3).center, min(above.size) - 10)
    paint.text(answer.text, words, (52 if tile.height > 300 else 38) if answer.picture else 64, INK)
    x = tile.right + (-10 if roomy else 4)
    for mark in reversed(marks):
        paint.sprite(mark, (x - mark.width / 2, tile.top + mark.height / 2 + (10 if roomy else -4)))
        x -= mark.width + 4
