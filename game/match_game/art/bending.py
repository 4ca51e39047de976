"""A picture squashed, tilted or mirrored. It turns in steps, so a wobble comes back to the same few."""

import pygame

from game.ui.shapes import clear
from game.ui.surface_cache import cached_surfaces

_LEAST_SQUASH = 0.02  # that can be seen
_ANGLE_STEP = 4  # degrees


def bent(
    image: pygame.Surface, angle: float = 0, squash: float = 0, mirrored: bool = False
) -> pygame.Surface:
    """`image` must be a cached one. It is turned anticlockwise, then made shorter and wider by `squash`."""
    angle = round(angle / _ANGLE_STEP) * _ANGLE_STEP
    turned = _turned(image, angle, mirrored) if angle or mirrored else image
    if abs(squash) < _LEAST_SQUASH:
        return turned
    return pygame.transform.smoothscale_by(turned, (1 + squash, 1 - squash))


@cached_surfaces(megabytes=5)
def _turned(image: pygame.Surface, angle: int, mirrored: bool) -> pygame.Surface:
    if mirrored:
        image = pygame.transform.flip(image, True, False)
    if not angle:
        return image
    padded = clear((image.width + 4, image.height + 4))  # what touches a border would be jagged once turned
    padded.blit(image, (2, 2))
    return pygame.transform.rotozoom(padded, angle, 1)
