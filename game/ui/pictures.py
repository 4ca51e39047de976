"""Emoji and photographs as cached surfaces. Callers must not draw on what they get."""

import io
from base64 import b64encode
from collections.abc import Callable
from functools import lru_cache, partial

import pygame

from game.resources.album import find_photo, is_photo
from game.resources.emoji import emoji_svg
from game.resources.photos import album_square, portrait
from game.resources.pictures import Fault, Hatted, ImageFile
from game.ui import shapes
from game.ui.hats import render_hatted
from game.ui.palette import CREAM, WHITE
from game.ui.surface_cache import cached_surfaces

Picture = str | Hatted | ImageFile  # an emoji or "photo:<id>", either in a hat, or a stage's file
_GONE = "🖼️"


@cached_surfaces(megabytes=5)
def picture(source: Picture, size: int) -> pygame.Surface:
    """An emoji fitted inside a square of this size, or a photograph that fills it, with round corners."""
    if isinstance(source, Hatted):
        return render_hatted(source, size, picture)
    if isinstance(source, ImageFile):
        return _photograph(partial(portrait, source), size)
    if is_photo(source):
        return (
            _photograph(partial(album_square, source), size) if find_photo(source) else picture(_GONE, size)
        )
    return render_emoji(source, size)


def render_emoji(source: str, size: int) -> pygame.Surface:
    """It uses no cache, so a background job may call it."""
    svg = emoji_svg(source)
    if svg is None:
        raise LookupError(f"No picture for {source!r}")
    return pygame.image.load_sized_svg(io.BytesIO(svg), (size, size)).convert_alpha()


def data_url(source: str | ImageFile, size: int) -> str:
    """Gives the picture in a form that a phone's page can show."""
    if isinstance(source, str) and (svg := emoji_svg(source)):
        return f"data:image/svg+xml;base64,{b64encode(svg).decode()}"
    return f"data:image/jpeg;base64,{b64encode(_as_jpeg(picture(source, size))).decode()}"


@lru_cache(maxsize=16)
def _as_jpeg(image: pygame.Surface) -> bytes:
    """A JPEG is made in a tenth of the time of a PNG."""
    flat, file = pygame.Surface(image.size), io.BytesIO()
    flat.fill(CREAM)
    flat.blit(image)
    pygame.image.save(flat, file, "picture.jpg")
    return file.getvalue()


def rounded(photograph: pygame.Surface, size: int) -> pygame.Surface:
    square = pygame.transform.smoothscale(photograph, (size, size))
    square.blit(shapes.panel(square.size, WHITE, size // 7, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return square


def _photograph(load: Callable[[], pygame.Surface], size: int) -> pygame.Surface:
    try:
        return rounded(load(), size)
    except Fault:
        return picture(_GONE, size)
