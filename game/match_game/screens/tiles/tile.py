"""An answer that can be picked, and the marks that say what to press for it."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.engine.input.actions import MOUSE, Button
from game.engine.input.layout import ANY_PAD, layout_named
from game.rules.match_game.questions import Answer
from game.ui import shapes, symbols
from game.ui.painter import Image, Painter
from game.ui.palette import INK, MIST
from game.ui.prompts import distinct
from game.ui.text import SMALLEST, fit

DIAMOND = (Button.NORTH, Button.WEST, Button.SOUTH, Button.EAST)  # in the order that their keys are read
SMALLEST_PICTURE = 24
WORD_HEIGHTS = (40, 64, 96)  # for one, two and three lines
_CHORD_MARK = 32
_MOST_MARKS = 3


@dataclass(frozen=True)
class Tile:
    place: int  # on its player's wall
    answer: Answer
    rect: pygame.Rect
    button: Button
    also: tuple[Button, ...] = ()  # these pick it too, and are not shown
    arrow: Button | None = None  # its box's, which must be pressed first


def is_marked(layouts: tuple[str, ...]) -> bool:
    """A tile that is tapped or clicked shows no button."""
    return layouts not in ((), (MOUSE,))


@lru_cache(maxsize=64)
def button_marks(button: Button, layouts: tuple[str, ...], size: int) -> list[Image]:
    """What each player presses, with the place of a pad's button under its symbol if there is room."""
    if not is_marked(layouts):
        return []
    marks = []
    for layout in map(layout_named, distinct(button, layouts)[:_MOST_MARKS]):
        presses = layout.presses(button)
        each = size if len(presses) == 1 else _CHORD_MARK
        marks.append(symbols.side_by_side([symbols.mark(layout.family, c, each) for c in presses], 0))
        if len(layouts) == len(presses) == 1 and layout.family != ANY_PAD and presses[0] in symbols.POSITIONS:
            marks.append(shapes.diamond(size, symbols.POSITIONS[presses[0]], INK, MIST))
    return marks


def printed_marks(button: Button, layouts: tuple[str, ...], size: int) -> list[Image]:
    """For an answer whose own place shows where its button is, which is all that is known of some pads."""
    lettered = tuple(name for name in layouts if layout_named(name).family != ANY_PAD)
    return button_marks(button, lettered, size)


def caption_height(text: str, width: int) -> int:
    """The least room in which an answer can be read under its picture."""
    return WORD_HEIGHTS[len(fit(text, (width, WORD_HEIGHTS[-1]), SMALLEST).lines) - 1]


def paint_speaker(paint: Painter, tile: pygame.Rect) -> None:
    """Marks the tile that is being read out. A ring round it would be taken for a cursor."""
    corner = (tile.left + 34, tile.top + 34)
    paint.disc(corner, 30, INK)
    paint.picture("🔊", corner, 40)
