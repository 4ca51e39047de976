"""How the wall looks: four boxes of four tiles, each marked with what to press."""

from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.engine.input.actions import DIRECTIONS, MOUSE, Button
from game.engine.input.keyboard import ARROW_KEYS
from game.engine.input.layout import ANY_PAD, layout_named
from game.match_game.screens.layout import GAP, STAGE
from game.rules.match_game import wall as rules
from game.rules.match_game.questions import Answer
from game.storage.settings import Settings
from game.ui import shapes, symbols
from game.ui.painter import Painter
from game.ui.palette import CREAM, INK, MIST, WHITE, mix
from game.ui.panels import Panel
from game.ui.prompts import FACE_POSITIONS, distinct
from game.ui.text import SMALLEST, fit

# In the order of the rules' boxes and buttons.
ARROWS = tuple(Button[box.name] for box in rules.Box)
FACES = tuple(Button[button.name] for button in rules.Button)
DIAMOND = (Button.NORTH, Button.WEST, Button.SOUTH, Button.EAST)  # in the order that their keys are read

BOX = ((STAGE.width - 3 * GAP) // 4, STAGE.height)
BADGE = (56, 62)  # where a box has its arrow
_TILE = (198, 170)
_MARK = 48
_CHORD_MARK = 32
_MOST_MARKS = 3
SMALLEST_PICTURE = 24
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


@lru_cache(maxsize=16)
def four_buttons(size: int, layout: str = ANY_PAD) -> pygame.Surface:
    big = shapes.clear((size * 4, size * 4))
    for control, (dx, dy) in symbols.POSITIONS.items():
        colour = symbols.colour_of(layout_named(layout).family, control)
        pygame.draw.circle(big, colour, ((2 + 1.25 * dx) * size, (2 + 1.25 * dy) * size), 0.74 * size)
    return pygame.transform.smoothscale(big, (size, size))


@lru_cache(maxsize=64)
def button_marks(button: Button, layouts: tuple[str, ...], size: int) -> list[pygame.Surface]:
    """What each player presses, with the place of a pad's button under its symbol if there is room."""
    marks: list[pygame.Surface] = []
    if layouts == (MOUSE,):
        return marks
    for layout in map(layout_named, distinct(button, layouts)[:_MOST_MARKS]):
        presses = layout.presses(button)
        each = size if len(presses) == 1 else _CHORD_MARK
        marks.append(symbols.side_by_side([symbols.mark(layout.family, c, each) for c in presses], 0))
        if len(layouts) == len(presses) == 1 and layout.family != ANY_PAD and presses[0] in symbols.POSITIONS:
            marks.append(shapes.diamond(size, symbols.POSITIONS[presses[0]], INK, MIST))
    return marks


def only_box(wall: rules.Wall) -> int | None:
    """The box that holds every tile, if one does."""
    used = {rules.box_and_button(place)[0] for place, answer in enumerate(wall) if answer}
    return used.pop() if len(used) == 1 else None


def _paint_arrow(paint: Painter, box: int, layouts: tuple[str, ...]) -> None:
    paint.disc(BADGE, 47, WHITE)
    paint.disc(BADGE, 42, INK)
    paint.arrow(BADGE, 58, DIRECTIONS[ARROWS[box]])
    keys = [(half.family, half.controls[ARROWS[box]]) for half in map(layout_named, layouts) if half.keyboard]
    for index, (half, key) in enumerate(each for each in keys if ARROW_KEYS.get(each[1]) is not ARROWS[box]):
        paint.sprite(symbols.mark(half, key, 48), (BADGE[0] + index * 52 - 4, BADGE[1] + 80))


def box_in_steps(settings: Settings, wall: rules.Wall, box: int, layouts: tuple[str, ...]) -> Iterator[Panel]:
    """The same picture, a tile further on each time."""
    colour = _BOX_COLOURS[box]
    panel = Panel.plain(BOX, colour, 36, 10)
    paint = Painter(panel.surface, settings)
    if layouts != (MOUSE,):
        _paint_arrow(paint, box, layouts)
    for button, face in enumerate(FACES):
        yield panel
        tile = tile_rect(face)
        if answer := wall[rules.place_of(box, button)]:
            _paint_tile(paint, tile, answer, face, layouts)
        else:
            paint.panel(tile.inflate(-12, -12), mix(colour, INK, 0.16), 24, 0)
    yield panel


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
    in_a_row = words.height == _WORD_HEIGHTS[-1]  # no room is left to stack the marks
    marks = _place_marks(above, face, layouts, in_a_row)
    free = min((place.left for _, place in marks), default=above.right) - 2 - above.left
    size = min(above.height - 8, free)
    if size >= SMALLEST_PICTURE:
        x = min(28 if in_a_row else 66, free - size / 2)
        paint.picture(answer.picture, (above.left + x, above.centery), size)
    paint.text(answer.text, words, 32)
    for mark, place in marks:
        paint.sprite(mark, place.center)


def caption_height(text: str, width: int) -> int:
    """The least room in which an answer can be read under its picture."""
    return _WORD_HEIGHTS[len(fit(text, (width, _WORD_HEIGHTS[-1]), SMALLEST).lines) - 1]


def _place_marks(
    area: pygame.Rect, face: Button, layouts: tuple[str, ...], in_a_row: bool
) -> list[tuple[pygame.Surface, pygame.Rect]]:
    """At the area's right."""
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
