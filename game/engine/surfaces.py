"""Large opaque pictures that are quick to draw over."""

import pygame


def opaque(size: tuple[int, int]) -> pygame.Surface:
    """A black picture whose rows lie an odd number of pixels apart.

    SDL copies rows that are a multiple of 16 bytes apart straight to memory, past the processor's cache.
    Whatever is then blended over them must fetch them back, and a frame takes about twice as long.
    """
    width, height = size
    return pygame.Surface((width | 1, height)).subsurface(0, 0, width, height)


def opaque_copy(picture: pygame.Surface) -> pygame.Surface:
    copy = opaque(picture.size)
    copy.blit(picture)
    return copy
