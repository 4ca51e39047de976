"""Image files: measured from their headers, and decoded only when needed."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.resources.pictures import MAX_IMAGE_BYTES, Fault, ImageFile

if TYPE_CHECKING:
    from PIL.Image import Image


def check_length(length: int) -> None:
    if not length:
        raise Fault("cannot be read (it is empty)")
    if length > MAX_IMAGE_BYTES:
        raise Fault(f"is larger than {MAX_IMAGE_BYTES // 1_000_000} MB")


@contextmanager
def named_faults(name: object) -> Iterator[None]:
    """Whatever goes wrong with a file in the block is a `Fault` that starts with this name."""
    try:
        yield
    except OSError as error:
        raise Fault(f"{name} cannot be read ({error.strerror})") from error
    except Fault as fault:
        raise Fault(f"{name} {fault}") from fault


def check_file(path: Path) -> None:
    if not path.is_file():
        raise Fault("is missing")
    check_length(path.stat().st_size)


@contextmanager
def open_image(path: Path) -> Iterator["Image"]:
    from game.resources import imaging

    with named_faults(f"the picture {path}"):
        check_file(path)
        with path.open("rb") as file, imaging.opened(file) as image:
            yield image


def measure_image(path: Path) -> ImageFile:
    with open_image(path) as image:
        size = image.size
    with named_faults(f"the picture {path}"):
        status = path.stat()
    return ImageFile(path, size, (status.st_mtime_ns, status.st_size))


def decode(image: ImageFile) -> pygame.Surface:
    from game.resources import imaging

    with open_image(image.path) as opened:
        if opened.size != image.size:
            raise Fault("has changed size")
        if opened.format == "PNG":  # a stage's sheet: by way of Pillow it would be copied three times
            return pygame.image.load(image.path)
        return surface_of(imaging.as_stored(opened))


@lru_cache(maxsize=1024)
def check_it_decodes(image: ImageFile) -> None:
    """Finds damage before play. The pixels are dropped, and an unchanged file is not decoded again."""
    decode(image)


def surface_of(image: "Image") -> pygame.Surface:
    return with_alpha(pygame.image.frombuffer(image.tobytes(), image.size, "RGBA"))


def with_alpha(surface: pygame.Surface) -> pygame.Surface:
    """A copy with transparency. `convert_alpha` would need a display."""
    copy = pygame.Surface(surface.size, pygame.SRCALPHA)
    copy.blit(surface)
    return copy
