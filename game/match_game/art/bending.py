"""A picture squashed, tilted or mirrored. Each goes in steps, so a wobble comes back to the same few."""

import pygame

from game.ui.shapes import clear
from game.ui.surface_cache import cached_surfaces

_SQUASH_STEP = 0.06
_ANGLE_STEP = 4  # degrees


def bent(
    image: pygame.Surface, angle: float = 0, squash: float = 0, mirrored: bool = False
) -> pygame.Surface:
    """`image` must be a cached one. It is made shorter and wider by `squash`, then turned anticlockwise."""
    angle, squash = round(angle / _ANGLE_STEP) * _ANGLE_STEP, stepped(squash)
    return _bent(image, angle, squash, mirrored) if angle or squash or mirrored else image


def stepped(squash: float) -> float:
    """Gives the squash that would be drawn for this one."""
    return round(squash / _SQUASH_STEP) * _SQUASH_STEP


@cached_surfaces(megabytes=5)
def _bent(image: pygame.Surface, angle: int, squash: float, mirrored: bool) -> pygame.Surface:
    if mirrored:
        image = pygame.transform.flip(image, True, False)
    if squash:
        image = pygame.transform.smoothscale_by(image, (1 + squash, 1 - squash))
    if not angle:
        return image
    padded = clear((image.width + 4, image.height + 4))  # what touches a border would be jagged once turned
    padded.blit(image, (2, 2))
    return pygame.transform.rotozoom(padded, angle, 1)
