"""Photographs as small upright squares: those of the album, and those that a stage names."""

import hashlib
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame

from game.paths import home
from game.resources.album import square_file
from game.resources.crop import Crop
from game.resources.images import open_image, surface_of, with_alpha
from game.resources.pictures import Fault, ImageFile

EDGE = 320
UNUSED_DAYS = 30


@lru_cache(maxsize=30)
def portrait(image: ImageFile) -> pygame.Surface:
    """Gives its square, which is kept in the cache folder and must not be drawn on. Raises `Fault`."""
    kept = _cache_file(image)
    with suppress(OSError, pygame.error):
        square = with_alpha(pygame.image.load(kept))
        with suppress(OSError):
            kept.touch()
        return square
    from game.resources import imaging

    with open_image(image.path) as opened:
        square = surface_of(imaging.cut(imaging.small_and_upright(opened, 3 * EDGE), Crop(), EDGE))
    with suppress(OSError, pygame.error):  # A full or read-only disk only costs time.
        kept.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(square, kept)
    return square


def album_square(picture: str) -> pygame.Surface:
    """Gives an album's photograph as it was framed. It must not be drawn on. Raises `Fault`."""
    file = square_file(picture)
    try:
        status = file.stat()
        return _loaded(file, status.st_mtime_ns, status.st_size)
    except (OSError, pygame.error) as error:
        raise Fault("its copy cannot be read") from error


@lru_cache(maxsize=21)  # the cubes and six players
def _loaded(file: Path, *stamp: int) -> pygame.Surface:
    return with_alpha(pygame.image.load(file))


def prune_cache(in_use: Iterable[ImageFile] | None = None) -> None:
    """Deletes the squares that have long been unused. Told which are in use, it deletes all the others."""
    wanted = None if in_use is None else set(map(_cache_file, in_use))
    oldest = time.time() - UNUSED_DAYS * 24 * 3600
    with suppress(OSError):
        for file in list((home() / "cache").glob("*.png")):
            with suppress(OSError):
                if file.stat().st_mtime < oldest if wanted is None else file not in wanted:
                    file.unlink()


def _cache_file(image: ImageFile) -> Path:
    identity = ascii((str(image.path.absolute()), image.stamp, EDGE, Crop()))
    return home() / "cache" / f"{hashlib.sha256(identity.encode()).hexdigest()[:32]}.png"
