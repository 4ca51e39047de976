"""The printed games' wall: up to four boxes of four tiles, each marked with what to press."""

from collections.abc import Sequence

import pygame
from pygame import Vector2

from game.engine.input.actions import DIRECTIONS, Button
from game.engine.input.keyboard import ARROW_KEYS
from game.engine.input.layout import layout_named
from game.engine.tween import overshoot, span
from game.match_game.screens.layout import DESKS, GAP, STAGE
from game.match_game.screens.tiles.button_tiles import BUTTONS, paint_tiles, tile_rects
from game.match_game.screens.tiles.entrances import LANDED_AFTER
from game.match_game.screens.tiles.tile import (
    SMALLEST_PICTURE,
    WORD_HEIGHTS,
    Tile,
    button_marks,
    caption_height,
    is_marked,
    paint_speaker,
)
from game.rules.match_game import wall as rules
from game.rules.match_game.questions import Answer
from game.ui import symbols
from game.ui.painter import Image, Painter, canvas
from game.ui.palette import CREAM, INK, SCREEN, WHITE
from game.ui.prompts import FACE_POSITIONS
from game.ui.surface_cache import cached_surfaces

# In the order of the rules' boxes and buttons.
ARROWS = tuple(Button[box.name] for box in rules.Box)
FACES = tuple(Button[button.name] for button in rules.Button)

NARROW_BOX = ((STAGE.width - 3 * GAP) // 4, STAGE.height)  # when there are four
_WIDEST_BOX = 720
BADGE = Vector2(56, 62)  # where a box has its arrow
_TILE_HEIGHT = 170
_MARK = 48
_BOX_COLOURS = ((132, 92, 226), (30, 164, 148), (232, 134, 38), (52, 128, 230))
_FEW_TILES = STAGE.inflate(-760, 0)
_TWO_TILES = STAGE.inflate(-700, 200)  # they take two thirds of its height


def _box_rects(boxes: Sequence[rules.Box]) -> dict[rules.Box, pygame.Rect]:
    """They share the stage between them."""
    pitch = min(_WIDEST_BOX + GAP, (STAGE.width + GAP) // max(1, len(boxes)))
    left = STAGE.centerx - (pitch * len(boxes) - GAP) // 2
    return {box: STAGE.move_to(left=left + n * pitch, width=pitch - GAP) for n, box in enumerate(boxes)}


def tile_rect(box: pygame.Rect, face: Button) -> pygame.Rect:
    (dx, dy), width = FACE_POSITIONS[face], (box.width - 21) // 2
    centre = (box.centerx + dx * (width // 2 + 3), box.centery - 4 + dy * (_TILE_HEIGHT + 8))
    return pygame.Rect(0, 0, width, _TILE_HEIGHT).move_to(center=centre)


class WallPanel:
    """If one box holds every tile, they stand large and alone, and need no arrow."""

    def __init__(self, wall: rules.Wall) -> None:
        self._wall = wall
        filled = [
            (place, answer, *rules.box_and_button(place)) for place, answer in enumerate(wall) if answer
        ]
        boxes = sorted({box for _, _, box, _ in filled})
        self.boxes = _box_rects(boxes)
        self.one_press = len(boxes) == 1
        self._few = _in_button_order(wall, boxes[0]) if self.one_press else ()
        self._few_rects = tile_rects(_TWO_TILES if len(self._few) == 2 else _FEW_TILES, len(self._few))
        self.tiles = [
            Tile(place, answer, self._few_rects[BUTTONS.index(FACES[button])], FACES[button])
            if self.one_press
            else Tile(
                place, answer, tile_rect(self.boxes[box], FACES[button]), FACES[button], arrow=ARROWS[box]
            )
            for place, answer, box, button in filled
        ]

    def paint(self, paint: Painter, layouts: tuple[str, ...], arrived: float) -> None:
        """The boxes spring up one after another as `arrived` goes from 0 to 1."""
        if self.one_press:
            paint_tiles(paint, self._few, self._few_rects, layouts, arrived * LANDED_AFTER, None)
            return
        with paint.clipped((0, 0, SCREEN.width, DESKS.centery)):  # they rise from behind the desks
            for box, rect in self.boxes.items():
                if risen := paint.motion(span(arrived, box * 0.13, box * 0.13 + 0.6)):
                    self.paint_box(paint, box, rect.move(0, 700 * (1 - overshoot(risen))), layouts)

    def paint_box(self, paint: Painter, box: int, rect: pygame.Rect, layouts: tuple[str, ...]) -> None:
        answers = tuple(self._wall[rules.place_of(box, button)] for button in rules.Button)
        paint.image(_box(box, rect.size, answers, layouts, paint.settings.text_scale), rect.topleft)

    def paint_lit(self, paint: Painter, answer: Answer) -> None:
        paint_speaker(paint, next(tile.rect for tile in self.tiles if tile.answer == answer))


def _in_button_order(wall: rules.Wall, box: int) -> rules.Wall:
    """Puts one box's tiles in the order of one-press tiles, less the empty places at the end."""
    tiles = [wall[rules.place_of(box, FACES.index(button))] for button in BUTTONS[: len(FACES)]]
    while len(tiles) > rules.FEWEST_TILES and not tiles[-1]:
        tiles.pop()
    return tuple(tiles)


@cached_surfaces(megabytes=4)
def _box(
    box: int, size: tuple[int, int], answers: rules.Wall, layouts: tuple[str, ...], text_scale: float
) -> Image:
    paint, rect, colour = canvas(size, text_scale), pygame.Rect((0, 0), size), _BOX_COLOURS[box]
    paint.panel(rect, colour, 36, 10)
    if is_marked(layouts):
        _paint_arrow(paint, ARROWS[box], layouts)
    for answer, face in zip(answers, FACES, strict=True):
        if answer:
            _paint_tile(paint, tile_rect(rect, face), answer, face, layouts)
    return paint.finished()


def _paint_arrow(paint: Painter, arrow: Button, layouts: tuple[str, ...]) -> None:
    paint.disc(BADGE, 47, WHITE)
    paint.disc(BADGE, 42, INK)
    paint.arrow(BADGE, 58, DIRECTIONS[arrow])
    keys = [(half.family, half.controls[arrow]) for half in map(layout_named, layouts) if half.keyboard]
    for index, (half, key) in enumerate(each for each in keys if ARROW_KEYS.get(each[1]) is not arrow):
        paint.sprite(symbols.mark(half, key, 48), (BADGE.x + index * 52 - 4, BADGE.y + 80))


def _paint_tile(
    paint: Painter, tile: pygame.Rect, answer: Answer, face: Button, layouts: tuple[str, ...]
) -> None:
    paint.panel(tile, CREAM, 24, 7)
    if not answer.picture:  # the word takes the picture's room, under a row of marks
        for mark, place in _place_marks(tile.inflate(-14, -6), face, layouts, in_a_row=True):
            paint.sprite(mark, place.center)
        paint.text(answer.text, (tile.left + 5, tile.top + 54, tile.width - 10, tile.height - 64), 60)
        return
    width = tile.width - 10
    words = pygame.Rect(tile.left + 5, 0, width, caption_height(answer.text, width))
    words.bottom = tile.bottom - 9
    above = pygame.Rect(tile.left + 6, tile.top + 7, tile.width - 14, words.top - tile.top - 6)
    in_a_row = words.height == WORD_HEIGHTS[-1]  # no room is left to stack the marks
    marks = _place_marks(above, face, layouts, in_a_row)
    free = min((place.left for _, place in marks), default=above.right) - 2 - above.left
    size = min(above.height - 8, free)
    if size >= SMALLEST_PICTURE:
        x = min(28 if in_a_row else above.width / 2, free - size / 2)
        paint.picture(answer.picture, (above.left + x, above.centery), size)
    paint.text(answer.text, words, 36)
    for mark, place in marks:
        paint.sprite(mark, place.center)


def _place_marks(
    area: pygame.Rect, face: Button, layouts: tuple[str, ...], in_a_row: bool
) -> list[tuple[Image, pygame.Rect]]:
    """They stand at the area's right."""
    count = len(button_marks(face, layouts, _MARK))
    if not count:
        return []
    size = 42 if in_a_row else min(_MARK, (area.height + 4) // count)
    right = area.right
    placed = []
    for index, mark in enumerate(button_marks(face, layouts, size)):
        if in_a_row:
            centre = (right - mark.width / 2, area.top + 27.0)
            right -= mark.width + 2
        else:
            centre = (right - max(52, mark.width) / 2, area.top + (area.height + 4) * (index + 0.5) / count)
        placed.append((mark, mark.get_rect(center=centre)))
    return placed
