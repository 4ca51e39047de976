"""Two facing leaves of the book, as a list of the things on them, and the places that those can have."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TypeVar

import pygame

from game.rules.stickers.page import Sticker
from game.ui.painter import Painter
from game.ui.palette import Colour

Thing = TypeVar("Thing")

LEFT_LEAF = pygame.Rect(186, 78, 774, 826)
RIGHT_LEAF = LEFT_LEAF.move(LEFT_LEAF.width, 0)
HEADERS = tuple(pygame.Rect(leaf.left + 32, leaf.top + 26, 710, 140) for leaf in (LEFT_LEAF, RIGHT_LEAF))
BODIES = tuple(pygame.Rect(header.left, header.bottom + 16, header.width, 612) for header in HEADERS)
_ROWS = 3


@dataclass(frozen=True)
class Look:
    """How a thing stands in this frame."""

    seconds: float  # since its spread came into view
    focused: bool = False
    lift: int = 0  # pixels, as it hops


@dataclass(frozen=True)
class Item:
    name: str
    picture: str  # for a phone
    place: pygame.Rect
    paint: Callable[[Painter, pygame.Rect, Look], object]
    _: KW_ONLY
    says: tuple[str, ...]
    tagged: bool = True  # its name hangs under it while it has the focus
    leads_to: "Spread | None" = None
    is_new: bool = False


@dataclass(frozen=True, eq=False)
class Spread:
    title: str
    picture: str
    colour: Colour
    items: Sequence[Item]
    _: KW_ONLY
    count: str = ""  # under the title
    empty: str = ""  # shown and said if it has no items
    stickers: Sequence[Sticker] = ()  # those that are stuck on it
    is_full: bool = False
    paint_behind: Callable[[Painter], object] = lambda paint: None


def rows_of(counts: Sequence[int], body: pygame.Rect, columns: int) -> Iterator[pygame.Rect]:
    """Yields places in rows of these lengths. A short row is centred."""
    width, height = body.width // columns, body.height // _ROWS
    for row, count in enumerate(counts):
        left = body.centerx - count * width // 2
        yield from (
            pygame.Rect(left + n * width, body.top + row * height, width, height) for n in range(count)
        )


def even_places(count: int) -> list[pygame.Rect]:
    """Shares up to 24 places evenly between the leaves and their rows. Fewer places are wider."""
    columns, places = -(-count // (2 * _ROWS)), list[pygame.Rect]()
    for body, share in zip(BODIES, (count - count // 2, count // 2), strict=True):
        lengths = [(share + extra) // _ROWS for extra in (1, 2, 0)]
        places += rows_of(lengths, body, columns)
    return places


def in_batches(things: Sequence[Thing], size: int) -> list[Sequence[Thing]]:
    """There is always one batch, so that a part of the book that is empty still has its spread."""
    return [things[first : first + size] for first in range(0, len(things) or 1, size)]
