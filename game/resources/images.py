"""The image files that a stage names: measured from their headers, and decoded only when needed."""

from functools import lru_cache
from pathlib import Path

import pygame

from game.resources.pictures import Fault, ImageFile

MAX_IMAGE_BYTES = 80_000_000
MAX_IMAGE_PIXELS = 120_000_000


def measure_image(path: Path) -> ImageFile:
    import imagesize  # it brings in urllib, which would hold up the title screen

    try:
        if not path.is_file():
            raise Fault(f"the picture {path} is missing")
        status = path.stat()
        if status.st_size > MAX_IMAGE_BYTES:
            raise Fault(f"the picture {path} is larger than {MAX_IMAGE_BYTES // 1_000_000} MB")
        with path.open("rb") as file:
            head = file.read(12)
            if not (head.startswith((b"\x89PNG", b"\xff\xd8")) or head[8:] == b"WEBP"):
                raise Fault(f"the picture {path} cannot be read; save it as JPEG, PNG or WebP")
            file.seek(0)
            wide, high = imagesize.get(file, exif_rotation=False)
    except OSError as error:
        raise Fault(f"the picture {path} cannot be read ({error.strerror})") from error
    if wide < 1 or high < 1:
        raise Fault(f"the picture {path} cannot be read (it is damaged)")
    if wide * high > MAX_IMAGE_PIXELS:
        limit = MAX_IMAGE_PIXELS // 1_000_000
        raise Fault(f"the picture {path} is {wide} × {high} pixels; the most is {limit} megapixels")
    return ImageFile(path, (wide, high), (status.st_mtime_ns, status.st_size))


def decode(image: ImageFile) -> pygame.Surface:
    if measure_image(image.path).size != image.size:
        raise Fault(f"the picture {image.path} has changed size")
    try:
        return pygame.image.load(image.path)
    except (OSError, MemoryError, pygame.error) as error:
        raise Fault(f"the picture {image.path} cannot be read ({error})") from error


@lru_cache(maxsize=1024)
def prove(image: ImageFile) -> None:
    """Finds damage before play. The pixels are dropped, and an unchanged file is not decoded again."""
    decode(image)


def with_alpha(surface: pygame.Surface) -> pygame.Surface:
    """A copy with transparency. `convert_alpha` would need a display."""
    copy = pygame.Surface(surface.size, pygame.SRCALPHA)
    copy.blit(surface)
    return copy
