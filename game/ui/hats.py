"""Where a hat sits on each avatar. Places and sizes are shares of a picture's side."""

from collections.abc import Callable

import pygame

from game.resources.pictures import Hatted

_HEADS = {
    "🦖": (0.28, 0.08),
    "🚀": (0.74, 0.16),
    "🦄": (0.6, 0.2),
    "🐲": (0.66, 0.18),
    "🐧": (0.5, 0.05),
    "🧚": (0.5, 0.24),
    "🏎️": (0.56, 0.47),
    "🧙": (0.5, 0.42),
    "😺": (0.5, 0.2),
    "🌈": (0.66, 0.14),
}
_HEAD = (0.5, 0.15)
_BRIMS = {"🧢": 0.84, "⛑️": 0.62, "👒": 0.72, "🎓": 0.78}  # how far down the hat the head begins
_BRIM = 0.95
_WEARER, _HAT = 0.86, 0.5  # the wearer shrinks a little, to make room
_MARGIN = 0.3


def render_hatted(face: Hatted, size: int, render: Callable[[str, int], pygame.Surface]) -> pygame.Surface:
    """It has a margin, so that it is centred as the bare avatar is and the hat can stick out."""
    margin = round(size * _MARGIN)
    image = pygame.Surface((size + margin // 2 * 2, size + 2 * margin), pygame.SRCALPHA)
    wearer, hat = render(face.avatar, round(size * _WEARER)), render(face.hat, round(size * _HAT))
    body = image.blit(wearer, wearer.get_rect(midbottom=(image.width // 2, margin + size)))
    across, down = _HEADS.get(face.avatar, _HEAD)
    top = body.top + down * body.height - _BRIMS.get(face.hat, _BRIM) * hat.height
    image.blit(hat, hat.get_rect(midtop=(body.left + across * body.width, top)))
    return image
