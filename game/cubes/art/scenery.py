"""A stage's tile layers, as the scenery of a game and as a poster."""

from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cache

import pygame

from game.cubes.stages import SIZE, Piece, Stage, Tile
from game.resources.images import decode
from game.resources.pictures import Fault, ImageFile
from game.ui import game_backdrop, shapes
from game.ui.painter import Painter
from game.ui.palette import SCREEN, WHITE
from game.ui.surface_cache import cached_surfaces

_Sprite = tuple[pygame.Surface, pygame.Rect]
_DIMMED = 0.72


@dataclass(frozen=True)
class _Overlay:
    """A piece that is drawn anew in each frame: it moves, or lies in front of one that does."""

    piece: Piece
    sprites: list[_Sprite]


class Scenery:
    """Everything still is one opaque picture; only what moves is drawn over it."""

    def __init__(self, stage: Stage) -> None:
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

    def draw(self, surface: pygame.Surface, seconds: float) -> None:
        surface.blit(self.still)
        for overlay in self._overlays:
            surface.blit(*overlay.sprites[overlay.piece.frame_at(seconds)])


def prepare(stage: Stage) -> Future[Scenery]:
    return game_backdrop.prepare(Scenery, replace(stage, characters=(), photos=(), page=""))  # any cast


def poster(stage: Stage, size: tuple[int, int]) -> pygame.Surface:
    """Returns the stage's first moment. It uses no cache, so a background job may call it."""
    still = tuple(replace(piece, frames=piece.frames[:1]) for piece in stage.scenery)
    return pygame.transform.smoothscale(Scenery(replace(stage, scenery=still)).still, size)


@cached_surfaces(megabytes=2)
def with_round_corners(picture: pygame.Surface, radius: int) -> pygame.Surface:
    rounded = picture.convert_alpha()
    rounded.blit(shapes.panel(picture.size, WHITE, radius, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return rounded


class ArrivingScenery:
    """It is the stage's plain colour until the scenery is built, so that no game waits to start."""

    def __init__(self, stage: Stage) -> None:
        self._colour = stage.background
        self._built = prepare(stage)

    def paint(self, paint: Painter, seconds: float) -> None:
        if self._built.done():
            self._built.result().draw(paint.surface, seconds)
        else:
            paint.fill(SCREEN, self._colour)

    def paint_dimmed(self, paint: Painter) -> None:
        """It stands still behind the cards."""
        self.paint(paint, 0)
        paint.dim(_DIMMED)


def _sheet(image: ImageFile) -> pygame.Surface:
    try:
        return decode(image)
    except Fault:  # It has gone since the stage was read. Play goes on, and the list of stages says why.
        return pygame.Surface(image.size, pygame.SRCALPHA)


def _sprite(piece: Piece, tile: Tile, sheet: pygame.Surface) -> _Sprite:
    # In the screen's order of colours, which is quickest to draw. `convert_alpha` would need a display.
    picture = pygame.Surface(pygame.Rect(tile.area).size, pygame.SRCALPHA)
    picture.blit(sheet, (0, 0), tile.area)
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
