"""Draws a stage's tile layers."""

from dataclasses import dataclass
from functools import cache

import pygame

from game.content.stages import SIZE, Fault, ImageFile, Piece, Stage, Tile
from game.content.stages.images import decode, with_alpha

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
        sheet_of = cache(_sheet)  # for this stage only: the sheets are large
        moving = pygame.Mask(SIZE)
        for piece in stage.scenery:
            sprites = [_sprite(piece, frame.tile, sheet_of(frame.tile.image)) for frame in piece.frames]
            first = sprites[0][1]
            if piece.animated or moving.overlap(pygame.Mask(first.size, fill=True), first.topleft):
                sprites = [_trimmed(sprite) for sprite in sprites]
                self._overlays.append(_Overlay(piece, sprites))
                swept = sprites[0][1].unionall([place for _, place in sprites])
                moving.draw(pygame.Mask(swept.size, fill=True), swept.topleft)
            else:
                self._still.blit(*sprites[0])

    def draw(self, surface: pygame.Surface, seconds: float) -> None:
        surface.blit(self._still, (0, 0))
        for overlay in self._overlays:
            surface.blit(*overlay.sprites[overlay.piece.frame_at(seconds)])


def _sheet(image: ImageFile) -> pygame.Surface:
    try:
        return with_alpha(decode(image))
    except Fault:  # It has gone since the stage was read. Play goes on, and the list of stages says why.
        return pygame.Surface(image.size, pygame.SRCALPHA)


def _sprite(piece: Piece, tile: Tile, sheet: pygame.Surface) -> _Sprite:
    picture = sheet.subsurface(tile.area).copy()
    if piece.flip_diagonal:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
    if piece.flip_x or piece.flip_y:
        picture = pygame.transform.flip(picture, piece.flip_x, piece.flip_y)
    if piece.opacity < 1:
        picture.fill((255, 255, 255, round(255 * piece.opacity)), None, pygame.BLEND_RGBA_MULT)
    return picture, picture.get_rect(bottomleft=(piece.left, piece.bottom))


def _trimmed(sprite: _Sprite) -> _Sprite:
    picture, place = sprite
    inked = picture.get_bounding_rect()
    return picture.subsurface(inked).copy(), inked.move(place.topleft)
