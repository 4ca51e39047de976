"""Draws a stage's tile layers."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cache

import pygame

from game.cubes.stages import SIZE, Piece, Stage, Tile
from game.engine import memory
from game.resources.images import decode, with_alpha
from game.resources.pictures import Fault, ImageFile
from game.ui import game_backdrop
from game.ui.painter import Painter
from game.ui.panels import draw_behind
from game.ui.still_layer import StillLayer

_Sprite = tuple[pygame.Surface, pygame.Rect]


@dataclass(frozen=True)
class _Overlay:
    """A piece that is drawn anew in each frame: it moves, or lies in front of one that does."""

    piece: Piece
    sprites: list[_Sprite]


class Scenery:
    """Everything still is one opaque picture; only what moves is drawn over it."""

    def __init__(self, stage: Stage) -> None:
        memory.make_room()
        self.still = pygame.Surface(SIZE)
        self.still.fill(stage.background)
        self._overlays: list[_Overlay] = []
        sheet_of = cache(_sheet)  # for this stage only: the sheets are large
        shared: dict[tuple[object, ...], _Sprite] = {}

        def overlaid(piece: Piece, tile: Tile) -> _Sprite:
            """Pieces that look the same have one picture between them."""
            look = (tile, piece.flip_x, piece.flip_y, piece.flip_diagonal, piece.opacity)
            if look not in shared:
                shared[look] = _trimmed(_sprite(replace(piece, left=0, bottom=0), tile, sheet_of(tile.image)))
            picture, place = shared[look]
            return picture, place.move(piece.left, piece.bottom)

        moving = pygame.Mask(SIZE)
        for piece in stage.scenery:
            tile = piece.frames[0].tile
            picture, first = _sprite(piece, tile, sheet_of(tile.image))
            if piece.animated or moving.overlap(pygame.Mask(first.size, fill=True), first.topleft):
                sprites = [overlaid(piece, frame.tile) for frame in piece.frames]
                self._overlays.append(_Overlay(piece, sprites))
                swept = sprites[0][1].unionall([place for _, place in sprites])
                moving.draw(pygame.Mask(swept.size, fill=True), swept.topleft)
            else:
                self.still.blit(picture, first)

    def draw(self, surface: pygame.Surface, seconds: float, panels: Sequence[pygame.Rect] = ()) -> None:
        """`panels` will be drawn over it."""
        draw_behind(surface, self.still, panels)
        for overlay in self._overlays:
            surface.blit(*overlay.sprites[overlay.piece.frame_at(seconds)])


def prepare(stage: Stage) -> Future[Scenery]:
    return game_backdrop.prepare(Scenery, replace(stage, characters=(), photos=()))  # whoever is on the cubes


def snapshot(stage: Stage) -> pygame.Surface:
    """The stage's first moment."""
    still = tuple(replace(piece, frames=piece.frames[:1]) for piece in stage.scenery)
    return Scenery(replace(stage, scenery=still)).still


class ArrivingScenery:
    """A stage's plain colour until its scenery is built, so that no game waits to start."""

    def __init__(self, stage: Stage, still: StillLayer) -> None:
        self._colour = stage.background
        self._built = prepare(stage)
        self._still = still

    def draw(self, surface: pygame.Surface, seconds: float, panels: Sequence[pygame.Rect] = ()) -> None:
        if self._built.done():
            self._built.result().draw(surface, seconds, panels)
        else:
            surface.fill(self._colour)

    def paint_dimmed(self, paint: Painter) -> None:
        """Standing still behind the cards."""

        def dimmed() -> None:
            self.draw(paint.surface, 0)
            paint.dim(0.72)

        self._still.paint(paint, self._built.done(), dimmed)


def _sheet(image: ImageFile) -> pygame.Surface:
    try:
        return decode(image)
    except Fault:  # It has gone since the stage was read. Play goes on, and the list of stages says why.
        return pygame.Surface(image.size, pygame.SRCALPHA)


def _sprite(piece: Piece, tile: Tile, sheet: pygame.Surface) -> _Sprite:
    picture = with_alpha(sheet.subsurface(tile.area))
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
    picture = picture.subsurface(inked).copy()
    seen, solid = (pygame.mask.from_surface(picture, alpha).count() for alpha in (0, 254))
    # Run lengths skip what is clear and copy what is solid, but blend the rest slowly.
    if 4 * (seen - solid) < inked.width * inked.height:
        picture.set_alpha(255, pygame.RLEACCEL)
    return picture, inked.move(place.topleft)
