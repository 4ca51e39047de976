"""A picture as a plain value: an emoji or an image file, and a character who wears one."""

from dataclasses import dataclass
from pathlib import Path

Colour = tuple[int, int, int]

MAX_IMAGE_BYTES = 80_000_000
MAX_IMAGE_PIXELS = 120_000_000


class Fault(Exception):
    """Why a picture or a stage cannot be used. Whoever was reading adds the file."""


@dataclass(frozen=True)
class ImageFile:
    path: Path
    size: tuple[int, int]
    stamp: tuple[int, int]
    """When it was written, and its length: an edited file is a new value, so no cache serves the old one."""


@dataclass(frozen=True)
class Hatted:
    """One emoji that wears another."""

    avatar: str
    hat: str


@dataclass(frozen=True)
class Character:
    name: str
    picture: str | ImageFile
    """An emoji, or an image file."""
    colour: Colour
    """Behind the picture, on the cube's face."""


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_IMAGE_PIXELS:
        raise Fault(f"is {width} × {height} pixels; the most is {MAX_IMAGE_PIXELS // 1_000_000} megapixels")
