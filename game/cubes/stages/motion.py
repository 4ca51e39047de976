"""Holds still whatever animation would keep a stage from playing smoothly.

Still scenery is drawn once, however much there is. A frame pays only for the pieces that move and for
those in front of them. `python -m tools.measure_stages` times stages at these limits.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from pygame import Mask, Rect

from game.cubes.stages.stage import SIZE, Piece

MAX_REDRAWN = 2_000
MAX_REDRAWN_SCREENS = 2
MAX_REDRAWN_FRAMES = 100_000  # each is kept ready, in its place


def within_limits(pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    """Those at the front keep moving, since the least lies over them. The rest show their first frame."""
    animated = [index for index, piece in enumerate(pieces) if piece.animated]
    place_of = cache(lambda index: _swept(pieces[index]))
    if not animated or _smooth(pieces, place_of, animated[0]):
        return tuple(pieces)
    starts = animated[-MAX_REDRAWN:]
    found = bisect_left(starts, True, key=lambda start: _smooth(pieces, place_of, start))
    start = starts[found] if found < len(starts) else len(pieces)
    held = (replace(piece, frames=piece.frames[:1]) if piece.animated else piece for piece in pieces[:start])
    return (*held, *pieces[start:])


def _smooth(pieces: Sequence[Piece], place_of: Callable[[int], Rect], start: int) -> bool:
    """Whether it is within the limits for everything from this piece forwards to move."""
    moving = Mask(SIZE)
    count = pixels = frames = 0
    for index in range(start, len(pieces)):
        piece, place = pieces[index], place_of(index)
        shape = _filled(place.size)
        if piece.animated or moving.overlap(shape, place.topleft):
            moving.draw(shape, place.topleft)
            count += 1
            pixels += place.width * place.height
            frames += len(piece.frames)
            if count > MAX_REDRAWN or frames > MAX_REDRAWN_FRAMES:
                return False
            if pixels > MAX_REDRAWN_SCREENS * SIZE[0] * SIZE[1]:
                return False
    return True


@lru_cache(maxsize=8)
def _filled(size: tuple[int, int]) -> Mask:
    return Mask(size, fill=True)


def _swept(piece: Piece) -> Rect:
    """Returns the part of the screen that its frames cover."""
    wide = high = 0
    for frame in piece.frames:
        wide, high = max(wide, frame.tile.area[2]), max(high, frame.tile.area[3])
    if piece.flip_diagonal:
        wide, high = high, wide
    return Rect(piece.left, piece.bottom - high, wide, high).clip((0, 0), SIZE)
