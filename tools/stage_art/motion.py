"""Turns a drawing that depends on time into animated tiles."""

from collections.abc import Callable

from tools.stage_art.canvas import Canvas
from tools.stage_art.tiled_map import TILE, Animation, Spot

Drawing = Callable[[Canvas, float], None]
"""Draws one moment of a loop, from 0 up to 1."""


def loop(draw: Drawing, frames: int, milliseconds: int) -> Animation:
    return wide_loop(draw, 1, frames, milliseconds)[0]


def wide_loop(draw: Drawing, tiles: int, frames: int, milliseconds: int, rest: int = 0) -> list[Animation]:
    """One drawing across a row of tiles, which keep in step."""
    pictures = []
    for frame in range(frames):
        canvas = Canvas(tiles * TILE, TILE)
        draw(canvas, frame / frames)
        pictures.append(canvas.finish())
    return [
        Animation([picture.subsurface(n * TILE, 0, TILE, TILE) for picture in pictures], milliseconds, rest)
        for n in range(tiles)
    ]


def scatter(animation: Animation, *cells: tuple[int, int]) -> list[Spot]:
    """The animation in each cell: out of step, and mirrored on the right of the screen."""
    return [
        Spot(animation, column, row, index * 7 % len(animation.frames), column >= 8)
        for index, (column, row) in enumerate(cells)
    ]
