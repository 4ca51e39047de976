"""Draws a stage's tile layers."""

from dataclasses import dataclass

import pygame

from game.content.stages import SIZE, Piece, Stage, Tile

_Sprite = tuple[pygame.Surface, pygame.Rect]


@dataclass(frozen=True)
class _Overlay:
    """A piece that is drawn anew in each frame: it moves, or lies in front of one that does."""

    piece: Piece
    sprites: list[_Sprite]


class Scenery:
    """Everything still is one opaque picture; only what moves is drawn over it."""

    def __init__(self, stage: Stage) -> None:
        self._still = pygame.Surface(SIZE)
        self._still.fill(stage.background)
        self._overlays: list[_Overlay] = []
        moving: list[pygame.Rect] = []
        for piece in stage.scenery:
            sprites = [_sprite(piece, frame.tile) for frame in piece.frames]
            if piece.animated or sprites[0][1].collidelist(moving) >= 0:
                sprites = [_trimmed(sprite) for sprite in sprites]
                self._overlays.append(_Overlay(piece, sprites))
                moving.append(sprites[0][1].unionall([place for _, place in sprites]))
            else:
                self._still.blit(*sprites[0])

    def draw(self, surface: pygame.Surface, seconds: float) -> None:
        surface.blit(self._still, (0, 0))
        for overlay in self._overlays:
            surface.blit(*overlay.sprites[overlay.piece.frame_at(seconds)])


def _sprite(piece: Piece, tile: Tile) -> _Sprite:
    # Not convert_alpha(), which needs a display.
    picture = tile.sheet.subsurface(tile.area).convert(pygame.Surface((1, 1), pygame.SRCALPHA))
    if piece.flip_diagonal:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
    if piece.flip_x or piece.flip_y:
        picture = pygame.transform.flip(picture, piece.flip_x, piece.flip_y)
    if piece.opacity < 1:
        picture.fill((255, 255, 255, round(255 * max(0, piece.opacity))), None, pygame.BLEND_RGBA_MULT)
        picture.set_alpha(255)  # Turns blending on, which a sheet with no transparency has off.
    return picture, picture.get_rect(bottomleft=(piece.left, piece.bottom))


def _trimmed(sprite: _Sprite) -> _Sprite:
    picture, place = sprite
    inked = picture.get_bounding_rect()
    return picture.subsurface(inked).copy(), inked.move(place.topleft)
