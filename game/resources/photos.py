"""A photograph as a small upright square, made once and kept in the user's folder."""

import hashlib
import io
import logging
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

import pygame

from game.paths import home
from game.resources.album import square_file
from game.resources.images import decode, with_alpha
from game.resources.pictures import Fault, ImageFile

EDGE = 320

# For each EXIF orientation: whether to mirror, then how far to turn anticlockwise.
_UPRIGHT = {
    2: (True, 0),
    3: (False, 180),
    4: (True, 180),
    5: (True, 90),
    6: (False, 270),
    7: (True, 270),
    8: (False, 90),
}


@lru_cache(maxsize=30)
def portrait(image: ImageFile) -> pygame.Surface:
    """The middle of the picture, EDGE pixels square. Not to be drawn on. Raises `Fault`."""
    identity = ascii((str(image.path.absolute()), image.stamp, EDGE))
    kept = home() / "cache" / f"{hashlib.sha256(identity.encode()).hexdigest()[:32]}.png"
    with suppress(OSError, pygame.error):
        return with_alpha(pygame.image.load(kept))
    square = _upright(_square(decode(image)), _orientation(image.path))
    with suppress(OSError, pygame.error):  # A full or read-only disk only costs time.
        kept.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(square, kept)
    return square


@lru_cache(maxsize=30)
def album_square(picture: str) -> pygame.Surface:
    """A photograph of the album as it was framed. Not to be drawn on. Raises `Fault`."""
    try:
        return with_alpha(pygame.image.load(square_file(picture)))
    except (OSError, pygame.error) as error:
        raise Fault("its copy cannot be read") from error


def _square(whole: pygame.Surface) -> pygame.Surface:
    side = min(whole.size)
    middle = whole.subsurface((whole.width - side) // 2, (whole.height - side) // 2, side, side)
    # Smoothing fifty million pixels is slow, and sixteen samples for each one kept look the same.
    if side > 4 * EDGE:
        middle = pygame.transform.scale(middle, (4 * EDGE, 4 * EDGE))
    return pygame.transform.smoothscale(with_alpha(middle), (EDGE, EDGE))


def _orientation(path: Path) -> int:
    import exifread  # slow to import, and most families never need it

    logging.getLogger("exifread").setLevel(logging.CRITICAL)  # It warns of every picture without EXIF.
    try:
        with path.open("rb") as file:
            tags = exifread.process_file(
                _notes(file), stop_tag="Orientation", details=False, extract_thumbnail=False
            )
        return int(tags["Image Orientation"].values[0])
    except Exception:  # Absent or damaged notes, which raise many kinds, do not spoil the picture.
        return 1


def _notes(file: BinaryIO) -> BinaryIO:
    """Where exifread should look. It cannot find the EXIF block of a standard WebP by itself."""
    if file.read(12)[8:] != b"WEBP":
        return file
    while any(header := file.read(8)):
        length = int.from_bytes(header[4:], "little")
        if header[:4] == b"EXIF":
            return io.BytesIO(file.read(min(length, 65_536)).removeprefix(b"Exif\0\0"))
        file.seek(length + length % 2, io.SEEK_CUR)
    return io.BytesIO()


def _upright(square: pygame.Surface, orientation: int) -> pygame.Surface:
    mirror, turn = _UPRIGHT.get(orientation, (False, 0))
    return pygame.transform.rotate(pygame.transform.flip(square, mirror, False), turn)
