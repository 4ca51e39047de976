"""A picture as a phone is sent it. It goes over the phone's own connection, so no stranger can ask for it."""

import io
from base64 import b64encode
from functools import lru_cache

import pygame

from game.phones.messages import to_phone
from game.phones.showing import picture_name
from game.resources.emoji import emoji_svg
from game.resources.pictures import ImageFile
from game.ui.palette import CREAM
from game.ui.pictures import picture

_EDGE = 144


def picture_message(source: str | ImageFile) -> str:
    if isinstance(source, str) and (svg := emoji_svg(source)):
        kind, content = "svg+xml", svg
    else:
        kind, content = "jpeg", _as_jpeg(picture(source, _EDGE))
    url = f"data:image/{kind};base64,{b64encode(content).decode()}"
    return to_phone("picture", name=picture_name(source), url=url)


@lru_cache(maxsize=16)
def _as_jpeg(image: pygame.Surface) -> bytes:
    """It is made in a tenth of the time of a PNG."""
    flat, file = pygame.Surface(image.size), io.BytesIO()
    flat.fill(CREAM)
    flat.blit(image)
    pygame.image.save(flat, file, "picture.jpg")
    return file.getvalue()
