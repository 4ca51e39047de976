"""Emoji and image files as cached surfaces. Callers must not draw on what they get."""

import io
from functools import lru_cache
from pathlib import Path

import pygame

from game.content.emoji import emoji_svg

Picture = str | Path  # an emoji, or an image file


@lru_cache(maxsize=400)
def picture(source: Picture, size: int) -> pygame.Surface:
    """The picture, fitted inside a square of this size."""
    if isinstance(source, Path):
        image = pygame.image.load(source).convert_alpha()
        return pygame.transform.smoothscale(image, image.get_rect().fit((0, 0, size, size)).size)
    svg = emoji_svg(source)
    if svg is None:
        raise LookupError(f"No picture for {source!r}")
    return pygame.image.load_sized_svg(io.BytesIO(svg), (size, size)).convert_alpha()
