"""One side of the rack, flat on: where its slots lie, and its picture."""

import pygame

from game.cubes.stages import Rack
from game.resources.pictures import Character
from game.rules.cubes.grid import SIZE, SLOTS, mirror
from game.ui import cube_art, shapes
from game.ui.painter import Image, canvas
from game.ui.palette import mix
from game.ui.surface_cache import cached_surfaces

GAP = 12  # between two cubes
_MARGIN = 20
_BLACK = (0, 0, 0)


def pitch_in(area: pygame.Rect) -> int:
    return (min(area.size) - 2 * _MARGIN) // SIZE


def slot_rect(area: pygame.Rect, seat: int, slot: int) -> pygame.Rect:
    pitch, (row, column) = pitch_in(area), divmod(mirror(slot, seat), SIZE)
    rect = pygame.Rect(0, 0, pitch - GAP, pitch - GAP)
    rect.center = (area.centerx + (column - 2) * pitch, area.centery - 6 + (row - 2) * pitch)
    return rect


@cached_surfaces(megabytes=8)
def side_picture(rack: Rack, seat: int, size: tuple[int, int], cubes: tuple[Character | None, ...]) -> Image:
    """`cubes` is by slot. An empty slot shows its lit floor and its dark back."""
    picture, area = _frame_with_holes(rack, size).copy(), pygame.Rect((0, 0), size)
    for slot, character in enumerate(cubes):
        rect = slot_rect(area, seat, slot)
        if character:
            picture.blit(cube_art.tile(character, rect.width), rect)
        else:
            depth = rect.width // 6
            back = shapes.panel((rect.width - depth,) * 2, mix(rack.frame, _BLACK, 0.85), 16, 0)
            picture.blit(back, rect.move(0 if seat else depth, 0))
    return picture


@cached_surfaces(megabytes=3)
def _frame_with_holes(rack: Rack, size: tuple[int, int]) -> Image:
    paint, area = canvas(size), pygame.Rect((0, 0), size)
    paint.panel(area, rack.trim, 36, 12)
    paint.panel((7, 7, area.width - 14, area.height - 26), rack.frame, 30, 0)
    for slot in SLOTS:
        paint.panel(slot_rect(area, 0, slot).inflate(6, 6), mix(rack.frame, _BLACK, 0.55), 20, 0)
    return paint.finished()
