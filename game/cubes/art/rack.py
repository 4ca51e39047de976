"""The rack as one solid thing: two sides on a spine, like the covers of a book."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import pygame
from pygame import Vector2

from game.cubes.stages import Rack
from game.engine.tween import ease_in_out, lerp, span
from game.ui import shapes
from game.ui.painter import Painter, canvas
from game.ui.palette import INK, mix
from game.ui.surface_cache import cached_surfaces

THICKNESS = 130  # of the shut rack
_INSET = 26  # how much lower the spine is than the sides
_EYE = 2400  # pixels from the screen
_STRIP = 4
_WEDGE_SHUT = 0.6
_ASKEW = 62  # degrees: a side and the spine both show


@dataclass(frozen=True)
class Stance:
    """At `turn` 0 the spine faces us, at 90 the left side and at -90 the right."""

    turn: float
    shut: float = 1

    @staticmethod
    def unfolding(t: float) -> "Stance":
        """It shows one side, turns to show the other, and opens."""
        turn = lerp(_ASKEW, -_ASKEW, ease_in_out(span(t, 0.3, 0.58))) * (1 - ease_in_out(span(t, 0.64, 0.84)))
        return Stance(turn, 1 - ease_in_out(span(t, 0.72, 1)))

    @staticmethod
    def folding(t: float) -> "Stance":
        return Stance(_ASKEW * ease_in_out(span(t, 0.4, 1)), ease_in_out(span(t, 0, 0.7)))

    @staticmethod
    def turning_edge_on(t: float) -> "Stance":
        """It stays shut, shows one side and then the other, and ends as a `WEDGE`."""
        turn = lerp(_ASKEW, -_ASKEW, ease_in_out(span(t, 0.1, 0.5)))
        settled = ease_in_out(span(t, 0.6, 0.9))
        return Stance(turn * (1 - settled), lerp(1, _WEDGE_SHUT, settled))

    @staticmethod
    def turning_to(seat: int, t: float) -> "Stance":
        """It stays shut, and comes round from the other side."""
        return Stance(lerp(-90, 90, ease_in_out(t)) * (-1 if seat else 1))


WEDGE = Stance(0, _WEDGE_SHUT)
"""Its spine is to us, and each side slants away towards its player."""


def on_wedge(along: float, down: float) -> Vector2:
    """Returns where a point of the right side is seen, from the middle of the spine."""
    fold = math.radians(90 * _WEDGE_SHUT)
    return Vector2(THICKNESS / 2 + along * math.cos(fold), down) * _EYE / (_EYE + along * math.sin(fold))


def spine_between(left: pygame.Rect, right: pygame.Rect) -> pygame.Rect | None:
    """There is none on a stage whose two sides do not stand left and right of each other."""
    top, bottom = max(left.top, right.top) + _INSET, min(left.bottom, right.bottom) - _INSET
    spine = pygame.Rect(left.right, top, right.left - left.right, bottom - top)
    return spine if spine.width > 0 and spine.height > left.height / 2 else None


def paint_spine(paint: Painter, rack: Rack, spine: pygame.Rect) -> None:
    paint.fill(spine, mix(rack.frame, INK, 0.45))
    for y in (spine.top, spine.bottom - 18):
        paint.fill((spine.left, y, spine.width, 8), rack.trim)
        paint.fill((spine.left, y + 8, spine.width, 10), shapes.lip_colour(rack.trim))


def paint_hinges(paint: Painter, rack: Rack, spine: pygame.Rect) -> None:
    for x in (spine.left, spine.right):
        for share in (0.23, 0.8):
            hinge = pygame.Rect(0, 0, 30, 96).move_to(center=(x, spine.top + share * spine.height))
            paint.panel(hinge.inflate(6, 6), INK, 16, 0)
            paint.panel(hinge, rack.trim, 13, 6)
            paint.disc(hinge.center, 23, INK)
            paint.picture(rack.ornament, hinge.center, 34)


def paint_ornaments(paint: Painter, rack: Rack, side: pygame.Rect) -> None:
    """These are for a rack that stays shut, and so shows no hinge."""
    for corner in (side.inflate(-16, -24).bottomleft, side.inflate(-16, -24).bottomright):
        paint.disc(corner, 28, INK)
        paint.picture(rack.ornament, corner, 42)


def paint_solid(
    paint: Painter, rack: Rack, faces: Sequence[pygame.Surface], areas: Sequence[pygame.Rect], stance: Stance
) -> None:
    """Fully open, each face lies on its area."""
    if stance == WEDGE:
        left, right = areas
        paint.sprite(_wedge(rack, tuple(faces), left.size), ((left.right + right.left) / 2, left.centery))
    else:
        _paint_in_perspective(paint, rack, faces, areas, stance)


@cached_surfaces(megabytes=3)
def _wedge(rack: Rack, faces: tuple[pygame.Surface, ...], size: tuple[int, int]) -> pygame.Surface:
    width, height = size
    reach = math.ceil(on_wedge(width, 0).x) + _STRIP
    left = pygame.Rect(reach - THICKNESS // 2 - width, 0, width, height)
    paint = canvas((2 * reach, height))
    _paint_in_perspective(paint, rack, faces, (left, left.move(width + THICKNESS, 0)), WEDGE)
    return paint.finished()


def _paint_in_perspective(
    paint: Painter, rack: Rack, faces: Sequence[pygame.Surface], areas: Sequence[pygame.Rect], stance: Stance
) -> None:
    """Points here are seen from above: x, and nearness."""
    left, right = areas
    gap = spine_between(left, right)
    width = lerp(gap.width if gap else 0, THICKNESS, span(stance.shut, 0, _WEDGE_SHUT))
    middle = (left.right + right.left) / 2
    along = Vector2(1, 0).rotate(-stance.turn)
    out, fold = along.rotate(90), math.radians(90 * stance.shut)
    hub = out * left.width / 2 * math.sin(fold)
    near_left, near_right = hub - along * width / 2, hub + along * width / 2
    far_left = near_left - (along * math.cos(fold) + out * math.sin(fold)) * left.width
    far_right = near_right + (along * math.cos(fold) - out * math.sin(fold)) * right.width
    back = Vector2(0, max(point.y for point in (far_left, near_left, near_right, far_right)))
    spine = pygame.Surface((max(1, round(width)), left.height - round(2 * _INSET * (1 - stance.shut))))
    on_spine = Painter(spine, paint.settings)
    paint_spine(on_spine, rack, spine.get_rect())
    for share in (0.25, 0.5, 0.75):
        on_spine.picture(rack.ornament, (width / 2, spine.height * share), 90, stance.shut)
    for image, start, end, y in (
        (faces[0], far_left, near_left, left.centery),
        (faces[1], near_right, far_right, right.centery),
        (spine, near_left, near_right, (left.centery + right.centery) / 2),
    ):
        _paint_upright(paint.surface, image, start - back, end - back, Vector2(middle, y))


def _paint_upright(
    surface: pygame.Surface, image: pygame.Surface, start: Vector2, end: Vector2, centre: Vector2
) -> None:
    """It is drawn a strip at a time. Nothing is drawn of a picture that faces away."""
    first, last = (_EYE / (_EYE - point.y) for point in (start, end))
    left, right = round(centre.x + start.x * first), round(centre.x + end.x * last)

    def column(x: int) -> int:
        share = (x - left) / (right - left)
        return min(image.width - 1, round(image.width * share * last / lerp(first, last, share)))

    def height_at(x: int) -> int:
        return 2 * round(image.height * lerp(first, last, (x - left) / (right - left)) / 2)

    for height, alike in groupby(range(left, right, _STRIP), height_at):
        starts = list(alike)
        x, stop = starts[0], min(right, starts[-1] + _STRIP)
        source = column(x)
        strip = image.subsurface(source, 0, max(1, column(stop) - source), image.height)
        surface.blit(pygame.transform.scale(strip, (stop - x, height)), (x, centre.y - height // 2))
