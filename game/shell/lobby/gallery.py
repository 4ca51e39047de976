"""Where the family's faces hang in the lobby, and where a direction leads among them."""

from collections.abc import Container
from enum import Enum, auto
from itertools import count

import pygame

from game.party.family import Family
from game.ui.palette import SAFE


class Stranger(Enum):
    """These two tiles stand at the ends of the faces."""

    NEW = auto()
    GUEST = auto()


Tile = str | Stranger  # a face is known by its player's id

_PITCH = 211  # of a tile that has room for a name
_NAMED_ROWS = 2
_FACES = pygame.Rect(SAFE.left + _PITCH + 20, 166, SAFE.width - 2 * _PITCH - 40, 348)
_TALLEST = 280


class Gallery:
    """All the faces are in view at once, so that no hand scrolls another's away.

    A hand comes in at the middle of the bottom row, and those who played last hang nearest to it.
    """

    def __init__(self, family: Family) -> None:
        self._nearest_first = _latest_first(family)
        rows, size = _fitting(len(family))
        self.named = rows <= _NAMED_ROWS
        columns = -(-len(family) // rows)
        block = pygame.Rect(0, 0, columns * size[0], rows * size[1]).move_to(center=_FACES.center)
        self._entry = block.left + columns // 2 * size[0]
        cells = [
            pygame.Rect((block.left + column * size[0], block.top + row * size[1]), size)
            for row in range(rows)
            for column in range(columns)
        ]
        cells.sort(key=lambda cell: (self._steps_to(cell, block), -cell.top, cell.left))
        end = pygame.Rect(0, block.top, _PITCH, block.height)
        self.places: dict[Tile, pygame.Rect] = {
            Stranger.NEW: end.move_to(right=block.left - 20),
            **dict(zip(self._nearest_first, cells, strict=False)),
            Stranger.GUEST: end.move_to(left=block.right + 20),
        }

    def __len__(self) -> int:
        return len(self._nearest_first)

    def step(self, at: Tile | None, across: int, down: int, taken: Container[str]) -> Tile:
        """Gives the tile that a hand moves to. It passes over the faces that are `taken`."""
        faces = [id for id in self._nearest_first if id not in taken]
        if at is None or (down and isinstance(at, Stranger)):
            on_that_side = [id for id in faces if (self.places[id].centerx - self._entry) * across > 0]
            return next(iter(on_that_side or faces), Stranger.GUEST if across > 0 else Stranger.NEW)
        here = self.places[at]
        tiles: list[Tile] = [*faces, *Stranger] if across else [*faces]
        ahead = [tile for tile in tiles if _lies_ahead(here, self.places[tile], across, down)]
        return min(ahead, key=lambda tile: _distance(here, self.places[tile]), default=at)

    def _steps_to(self, cell: pygame.Rect, block: pygame.Rect) -> int:
        return abs(cell.centerx - self._entry) // cell.width + (block.bottom - cell.bottom) // cell.height


def _latest_first(family: Family) -> list[str]:
    """Each two keep the family's order, so two who always play do not change sides."""
    ids = [player.id for player in family.players]
    latest = sorted(ids, key=lambda id: -family.of(id).seen)
    return [id for start in range(0, len(ids), 2) for id in sorted(latest[start : start + 2], key=ids.index)]


def _fitting(faces: int) -> tuple[int, tuple[int, int]]:
    """Finds the fewest rows that hold them, and the size of a tile."""

    def size(rows: int) -> tuple[int, int]:
        height = min(_TALLEST, _FACES.height // rows)
        return _PITCH if rows <= _NAMED_ROWS else height, height

    rows = next(rows for rows in count(1) if _FACES.width // size(rows)[0] * rows >= faces)
    return rows, size(rows)


def _lies_ahead(here: pygame.Rect, there: pygame.Rect, across: int, down: int) -> bool:
    if across:
        level = there.top < here.bottom and here.top < there.bottom
        return level and (there.centerx - here.centerx) * across > 0
    return (there.centery - here.centery) * down > 0


def _distance(here: pygame.Rect, there: pygame.Rect) -> tuple[int, int]:
    return abs(there.centerx - here.centerx), abs(there.centery - here.centery)
