"""Emoji and photographs as cached surfaces. Callers must not draw on what they get."""

import io

import pygame

from game.resources.emoji import emoji_svg
from game.resources.photos import portrait
from game.resources.pictures import Fault, Hatted, ImageFile
from game.ui import shapes
from game.ui.hats import render_hatted
from game.ui.palette import WHITE
from game.ui.surface_cache import cached_surfaces

Picture = str | Hatted | ImageFile  # an emoji, one in a hat, or a photograph


@cached_surfaces(megabytes=5)
def picture(source: Picture, size: int) -> pygame.Surface:
    """An emoji fitted inside a square of this size, or a photograph that fills it, with round corners."""
    if isinstance(source, Hatted):
        return render_hatted(source, size, render_emoji)
    return _photograph(source, size) if isinstance(source, ImageFile) else render_emoji(source, size)


def render_emoji(source: str, size: int) -> pygame.Surface:
    """With no cache, so that a background job may call it."""
    svg = emoji_svg(source)
    if svg is None:
        raise LookupError(f"No picture for {source!r}")
    return pygame.image.load_sized_svg(io.BytesIO(svg), (size, size)).convert_alpha()


def _photograph(source: ImageFile, size: int) -> pygame.Surface:
    try:
        square = pygame.transform.smoothscale(portrait(source), (size, size))
    except Fault:  # The file and its small copy have both gone since the stage was read.
        return picture("🖼️", size)
    square.blit(shapes.panel(square.size, WHITE, size // 7, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return square
