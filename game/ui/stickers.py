"""A picture as a sticker, and as the gap that waits for it. Callers must not draw on what they get."""

from zlib import crc32

import pygame

from game.ui import shapes
from game.ui.palette import INK, WHITE, Colour
from game.ui.pictures import Picture, picture
from game.ui.surface_cache import cached_surfaces

_EDGE = 0.06  # of the picture's size
_MOST_ASKEW = 9  # degrees
_SHADOW_ALPHA = 110
_TRACE_ALPHA = 60
_EDGED_SIZES = (136, 272)  # those below each are shrunk from it, which is far quicker than drawing again
_FINEST_PAPER = 160  # a larger sticker's paper is made at half the size, in a quarter of the time
_STAMPS = 20  # copies round a circle, which are enough to make a smooth edge


def askew(source: str) -> int:
    """Gives the angle at which this one is stuck in. It is the same on every evening."""
    return crc32(source.encode()) % (2 * _MOST_ASKEW + 1) - _MOST_ASKEW


@cached_surfaces(megabytes=6)
def sticker(source: Picture, size: int, angle: int = 0) -> pygame.Surface:
    """The picture has this size and is in the middle. Its white edge and its shadow lie beyond that."""
    art = shapes.clear((size + 4, size + 4), WHITE)  # what touches a border would be jagged once turned
    art.blit(picture(source, size), (2, 2))
    art = pygame.transform.rotozoom(art, angle, 1) if angle else art
    if size > _FINEST_PAPER:
        half = _paper(pygame.transform.smoothscale_by(art, 0.5), round(size * _EDGE / 2))
        image = pygame.transform.smoothscale_by(half, 2)
    else:
        image = _paper(art, max(2, round(size * _EDGE)))
    image.blit(art, art.get_rect(center=image.get_rect().center))
    return image


def _paper(art: pygame.Surface, edge: int) -> pygame.Surface:
    paper = _widened(art, edge, margin=2 * edge)
    image = shapes.clear(paper.size)
    image.blit(pygame.transform.box_blur(_flat(paper, INK, _SHADOW_ALPHA), edge // 2), (edge // 3, edge // 2))
    image.blit(paper)
    return image


@cached_surfaces(megabytes=6)
def edged(source: Picture, size: int) -> pygame.Surface:
    """It has only a thin white edge, which is made quickly enough for a picture that arrives in mid-play."""
    if size < (drawn_at := next((each for each in _EDGED_SIZES if each >= size), size)):
        return pygame.transform.smoothscale_by(edged(source, drawn_at), size / drawn_at)
    art, edge = picture(source, size), 3 + size // 80
    white, image = _flat(art, WHITE), shapes.clear((art.width + 2 * edge, art.height + 2 * edge), WHITE)
    around = (pygame.Vector2(edge, 0).rotate(angle) for angle in range(0, 360, 45))
    image.fblits((white, (round(edge + x), round(edge + y))) for x, y in around)
    image.blit(art, (edge, edge))
    return image


@cached_surfaces(megabytes=4)
def silhouette(source: Picture, size: int, colour: Colour) -> pygame.Surface:
    """A trace of the picture shows through, or a ball, a face and a biscuit would be the same disc."""
    trace = pygame.transform.grayscale(picture(source, size))
    trace.fill((*colour, _TRACE_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    image = _flat(picture(source, size), colour)
    image.blit(trace)
    return image


@cached_surfaces(megabytes=2)
def dotted_ring(radius: int, colour: Colour) -> pygame.Surface:
    """It is printed round a gap."""
    ring = shapes.clear((2 * radius + 8, 2 * radius + 8), colour)
    for angle in range(0, 360, 12):
        dot = pygame.Vector2(radius, 0).rotate(angle) + ring.get_rect().center
        pygame.draw.aacircle(ring, colour, dot, 3)
    return ring


def _flat(image: pygame.Surface, colour: Colour, alpha: int = 255) -> pygame.Surface:
    """Gives the image's shape in one colour."""
    flat = image.copy()
    flat.fill((0, 0, 0, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    flat.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return flat


def _widened(image: pygame.Surface, by: int, margin: int) -> pygame.Surface:
    """Gives the image's shape in white, grown on every side. The inner circle fills in round thin lines."""
    white, reach = _flat(image, WHITE), by + margin
    wide = shapes.clear((image.width + 2 * reach, image.height + 2 * reach), WHITE)
    for radius, stamps in ((by, _STAMPS), (by / 2, _STAMPS // 2)):
        for stamp in range(stamps):
            x, y = pygame.Vector2(radius, 0).rotate(360 * stamp / stamps)
            wide.blit(white, (round(reach + x), round(reach + y)), special_flags=pygame.BLEND_RGBA_MAX)
    return wide
