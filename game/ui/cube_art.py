"""A stage's characters as cube faces, cubes and cards. All of them are cached."""

from functools import lru_cache

import pygame

from game.resources.pictures import Character
from game.ui import shapes
from game.ui.cube_3d import ROUNDING, Pose, render_cube
from game.ui.palette import CREAM, INK, WHITE, Colour, mix
from game.ui.pictures import picture
from game.ui.surface_cache import cached_surfaces
from game.ui.text import Fitted, render

_TEXTURE = 176
_PORTRAIT = 134  # the picture on a texture
SECRET = Character("secret", "❔", (122, 106, 186))
"""This stands on a face that may not be seen."""
PLAIN = Character("", "", (226, 214, 236))
"""A puzzle's cube has just two pictures, and this on its other four faces."""


def _centre(surface: pygame.Surface, image: pygame.Surface, lift: int = 0) -> pygame.Surface:
    surface.blit(image, image.get_rect(center=surface.get_rect().move(0, -lift).center))
    return surface


def blank_tile(colour: Colour, size: int) -> pygame.Surface:
    return shapes.panel((size, size), colour, round(size * ROUNDING), size // 16)


@cached_surfaces(megabytes=4)
def tile(character: Character, size: int) -> pygame.Surface:
    """Returns a cube as it is seen from the front."""
    face = blank_tile(character.colour, size).copy()
    return _centre(face, _portrait(character, round(size * 0.78)), size // 32)


def _portrait(character: Character, size: int) -> pygame.Surface:
    """Shrinking is ten times as quick as drawing again. On the cube's colour it leaves no dark fringe."""
    if size >= _PORTRAIT:
        return picture(character.picture, size)
    large = pygame.Surface((_PORTRAIT, _PORTRAIT))
    large.fill(character.colour)
    return pygame.transform.smoothscale(_centre(large, picture(character.picture, _PORTRAIT)), (size, size))


@lru_cache(maxsize=1)
def speech_bubble(size: tuple[int, int]) -> pygame.Surface:
    """Its tail hangs below `size`."""
    width, height = size
    surface = shapes.clear((width, height + 20))
    for inset, colour in ((0, INK), (5, WHITE)):
        surface.blit(shapes.panel((width - 2 * inset, height - 2 * inset), colour, 36, 0), (inset, inset))
        tail = ((-24 + inset, -8), (24 - inset, -8), (0, 20 - 1.6 * inset))
        pygame.draw.polygon(surface, colour, [(width / 2 + x, height + y) for x, y in tail])
    return surface


@cached_surfaces(megabytes=2)
def texture(character: Character) -> pygame.Surface:
    radius = round(_TEXTURE * ROUNDING)
    face = shapes.panel((_TEXTURE, _TEXTURE), mix(character.colour, WHITE, 0.6), radius, 0).copy()
    _centre(face, shapes.panel((_TEXTURE - 14,) * 2, character.colour, radius - 6, 0))
    return face if character == PLAIN else _centre(face, picture(character.picture, _PORTRAIT))


@cached_surfaces(megabytes=2)
def cube(faces: tuple[Character, ...], pose: Pose, edge: float) -> pygame.Surface:
    return render_cube([texture(character) for character in faces], pose, edge)


@cached_surfaces(megabytes=2)
def card(character: Character | None, colour: Colour, size: tuple[int, int]) -> pygame.Surface:
    """With no character it lies face down, in its owner's colour."""
    width, height = size
    surface = shapes.panel(size, CREAM, width // 8, height // 32).copy()
    inside = (width - width // 8, height - width // 8 - height // 32)
    _centre(
        surface, shapes.panel(inside, character.colour if character else colour, width // 12, 0), height // 64
    )
    if character:
        return _centre(surface, picture(character.picture, round(width * 0.74)))
    return _centre(surface, render(Fitted(("?",), height // 2), INK))
