"""Pictures that are laid over the cubes: a frame round a line, a glow, a shade and the ghost of a push."""

from itertools import pairwise, product

import pygame
from pygame import Vector2

from game.resources.pictures import Character
from game.ui import cube_art, shapes
from game.ui.palette import INK, MINT, WHITE, Colour
from game.ui.pictures import picture
from game.ui.surface_cache import cached_surfaces

_FRAME_REACH = 14  # beyond the cubes
_DASHES = 4
_STEEL = (150, 160, 178)
_HALO_REACH = 36


@cached_surfaces(megabytes=4)
def frame(places: tuple[tuple[int, int], ...], pitch: int, edge: int, colour: Colour) -> pygame.Surface:
    """Returns one outline round the cubes at these columns and rows, which count from nought."""
    whole = edge + 2 * _FRAME_REACH
    across, down = (max(place[axis] for place in places) * pitch + whole for axis in (0, 1))

    def shape(reach: int, fill: Colour) -> pygame.Surface:
        surface, size = shapes.clear((across, down), fill), edge + 2 * reach
        square = shapes.panel((size, size), fill, 18 + reach, 0)
        centres = [Vector2(place) * pitch + (whole / 2, whole / 2) for place in places]
        for centre in centres:
            surface.blit(square, square.get_rect(center=centre))
        for start, end in pairwise(sorted(centres, key=tuple)):
            if start.distance_to(end) > 1.5 * pitch:
                continue
            if start.x == end.x or start.y == end.y:
                across_it = (size, 0) if start.x == end.x else (0, size)
                surface.fill(fill, pygame.Rect(start, end - start).inflate(across_it))
            else:
                side = (end - start).normalize().rotate(90) * (reach + 26)
                pygame.draw.polygon(surface, fill, (start + side, end + side, end - side, start - side))
        return surface

    outline = shape(_FRAME_REACH, INK)
    for reach, fill in ((11, WHITE), (7, colour), (-3, INK)):
        outline.blit(shape(reach, fill))
    outline.blit(shape(-6, (0, 0, 0)), special_flags=pygame.BLEND_RGBA_SUB)
    return outline


@cached_surfaces(megabytes=2)
def halo(edge: int, strength: int) -> pygame.Surface:
    """Returns a glow round a cube, which reaches further with each step of `strength`, up to 4."""
    whole = edge + 2 * _HALO_REACH
    surface = shapes.clear((whole, whole), MINT)

    def square(reach: int, colour: Colour) -> tuple[pygame.Surface, tuple[int, int]]:
        size, corner = edge + 2 * reach, _HALO_REACH - reach
        return shapes.panel((size, size), colour, 18 + reach, 0), (corner, corner)

    surface.blit(*square(10 + 4 * strength, MINT))
    surface = pygame.transform.box_blur(surface, 10)
    surface.blits((square(11, MINT), square(4, WHITE), square(-3, MINT)))
    surface.blit(*square(-6, (0, 0, 0)), special_flags=pygame.BLEND_RGBA_SUB)
    return surface


@cached_surfaces(megabytes=0.5)
def star(size: int, points: int, colour: Colour) -> pygame.Surface:
    large = shapes.clear((4 * size, 4 * size), colour)
    reaches = [2 * size, 2 * size * (points - 1) / 8] * points
    corners = (Vector2(0, -reach).rotate(180 / points * index) for index, reach in enumerate(reaches))
    pygame.draw.polygon(large, colour, [corner + large.get_rect().center for corner in corners])
    return pygame.transform.smoothscale(large, (size, size))


@cached_surfaces(megabytes=0.5)
def shade(edge: int, strength: float) -> pygame.Surface:
    surface = shapes.panel((edge, edge), INK, edge // 7, 0).copy()
    surface.fill((255, 255, 255, round(255 * strength)), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@cached_surfaces(megabytes=1)
def ghost(character: Character, edge: int, strength: float) -> pygame.Surface:
    """It is a pale picture inside a dashed line, on a shade that hides most of the real cube."""
    surface = shapes.panel((edge, edge), INK, edge // 7, 0).copy()
    pale = picture(character.picture, round(edge * 0.68)).copy()
    pale.fill((190, 190, 190), special_flags=pygame.BLEND_RGB_MULT)
    pale.fill((60, 65, 65), special_flags=pygame.BLEND_RGB_ADD)
    surface.blit(pale, pale.get_rect(center=surface.get_rect().center))
    surface.fill((255, 255, 255, round(232 * strength)), special_flags=pygame.BLEND_RGBA_MULT)
    dashes = shapes.ring((edge - 8, edge - 8), WHITE, edge // 8, 5).copy()
    for gap in range(1, _DASHES):
        at = gap * dashes.width // _DASHES - 6
        dashes.fill((*WHITE, 0), (at, 0, 12, edge))
        dashes.fill((*WHITE, 0), (0, at, edge, 12))
    surface.blit(dashes, (4, 4))
    return surface


@cached_surfaces(megabytes=0.5)
def faded(character: Character, size: int) -> pygame.Surface:
    tile = cube_art.tile(character, size).copy()
    tile.set_alpha(70)
    return tile


@cached_surfaces(megabytes=0.5)
def bolts(edge: int) -> pygame.Surface:
    """Returns the steel frame that holds a stuck cube. The cube's picture still shows through it."""
    whole = edge + 10
    surface = shapes.clear((whole, whole))
    surface.blit(shade(edge, 0.3), (5, 5))
    surface.blit(shapes.ring((whole, whole), INK, 18, 21))
    surface.blit(shapes.ring((whole - 6, whole - 6), _STEEL, 15, 15), (3, 3))
    for x, y in product((19, whole - 19), repeat=2):
        for radius, colour in ((19, INK), (16, _STEEL), (11, INK), (9, WHITE)):
            shapes.put_disc(surface, (x, y), radius, colour)
        pygame.draw.line(surface, INK, (x - 6, y + 6), (x + 6, y - 6), 4)
    return surface
