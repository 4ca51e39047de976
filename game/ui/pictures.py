"""Emoji and photographs as cached surfaces. Callers must not draw on what they get."""

import io

import pygame

from game.content.emoji import emoji_svg
from game.content.stages import Fault, ImageFile, portrait
from game.ui import shapes
from game.ui.keep import keep
from game.ui.palette import WHITE

Picture = str | ImageFile  # an emoji, or a photograph


@keep(megabytes=6)
def picture(source: Picture, size: int) -> pygame.Surface:
    """An emoji fitted inside a square of this size, or a photograph that fills it, with round corners."""
    if isinstance(source, ImageFile):
        return _photograph(source, size)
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
