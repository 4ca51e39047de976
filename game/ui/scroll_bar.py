"""The bar beside a grid that has more rows than are in view."""

import pygame

from game.engine.input.targets import Rows
from game.offers.grid import Grid
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK

_SHORTEST = 48


def paint_scroll_bar(paint: Painter, grid: Grid) -> None:
    track = grid.track
    length = max(_SHORTEST, track.height * grid.rows // grid.all_rows)
    top = track.top + (track.height - length) * grid.top_row // (grid.all_rows - grid.rows)
    paint.panel(track, INK, 7, 0)
    paint.panel(pygame.Rect(track.left, top, track.width, length), GOLD, 7, 0)


def rows_of(grid: Grid) -> Rows:
    """For the pointer, which needs a wider bar than the one that is painted."""
    bar = grid.track.inflate(36, 0).move(8, 0)
    return Rows(grid.area, bar, grid.top_row, grid.rows, grid.all_rows, grid.show_from)
