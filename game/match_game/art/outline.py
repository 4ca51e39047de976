"""Finds, from a picture's own pixels, where things can sit on it, in it and under it."""

import re
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import FRect, Vector2

from game.ui.pictures import Picture, picture

_SIZE = 128  # at which a picture is looked at
_OPAQUE = bytes(ord("#" if alpha > 127 else " ") for alpha in range(256))
_LEDGE, _RIM = 0.55, 0.86  # shares of the widest row
_DARK = ((0, 0, 0, 255), (125, 85, 85, 255))  # a colour, and how far from it an eye's may be
_EYE_AREAS = range(4, 420)


@dataclass(frozen=True)
class Outline:
    """Every place is measured from the picture's centre."""

    box: FRect
    middle: Vector2  # of its weight
    foot: Vector2
    seat: Vector2  # on top of its highest broad part: a horse's back, or a bed's mattress
    rim: Vector2  # in the middle of the first row that is nearly its widest: a bath's edge
    crown: Vector2  # on top of its head, or else its seat
    eyes: Vector2 | None = None
    head_width: float = 0

    def scaled(self, by: float) -> "Outline":
        box = FRect(Vector2(self.box.topleft) * by, Vector2(self.box.size) * by)
        points = (point * by for point in (self.middle, self.foot, self.seat, self.rim, self.crown))
        middle, foot, seat, rim, crown = points
        eyes = None if self.eyes is None else self.eyes * by
        return Outline(box, middle, foot, seat, rim, crown, eyes, self.head_width * by)


def oblong(width: float, height: float) -> Outline:
    top = Vector2(0, -height / 2)
    return Outline(FRect(-width / 2, top.y, width, height), Vector2(), -top, top, top, top)


@lru_cache(maxsize=64)
def outline_of(source: Picture) -> Outline:
    """Gives it for the picture at a size of 1."""
    image = picture(source, _SIZE)
    alphas = pygame.image.tobytes(image, "RGBA")[3::4].translate(_OPAQUE).decode()
    rows = [alphas[start : start + image.width] for start in range(0, len(alphas), image.width)]
    if "#" not in alphas:
        return oblong(1, 1)
    solid, box = pygame.mask.from_surface(image), image.get_bounding_rect(128)
    runs = [_longest_run(row) for row in rows]
    widest = max(map(len, runs))

    def first_row(share: float) -> Vector2:
        y = next(y for y, run in enumerate(runs) if len(run) >= share * widest)
        return Vector2((runs[y].start + runs[y].stop) / 2, y)

    def top_at(x: float) -> Vector2:
        """The middle height of a few columns passes over a stalk or a horn."""
        columns = (alphas[column :: image.width] for column in range(max(0, int(x) - 10), int(x) + 11))
        heights = sorted(column.index("#") for column in columns if "#" in column)
        return Vector2(x, heights[len(heights) // 2])

    soles = [
        x for row in rows[box.bottom - 1 - box.height // 8 :] for x, pixel in enumerate(row) if pixel == "#"
    ]
    seat, eyes, centre = top_at(first_row(_LEDGE).x), _eyes(image, solid, box), Vector2(image.size) / 2
    rim = first_row(_RIM)
    rim.y = min(rim.y, max(first_row(_LEDGE).y, box.top + 0.3 * box.height))
    return Outline(
        FRect(box).move(-centre),
        Vector2(solid.centroid()) - centre,
        Vector2(sum(soles) / len(soles), box.bottom) - centre,
        seat - centre,
        rim - centre,
        (seat if eyes is None else top_at(eyes.x)) - centre,
        None if eyes is None else eyes - centre,
        0 if eyes is None else len(_run_at(rows[int(eyes.y)], int(eyes.x))),
    ).scaled(1 / _SIZE)


def _longest_run(row: str) -> range:
    run = max(row.split(), key=len, default="")
    start = row.index(run)
    return range(start, start + len(run))


def _run_at(row: str, x: int) -> range:
    runs = (range(*run.span()) for run in re.finditer("#+", row))
    return next((run for run in runs if x in run), range(0))


def _eyes(image: pygame.Surface, solid: pygame.Mask, box: pygame.Rect) -> Vector2 | None:
    """An eye is a small, dark, round spot. The highest is taken, with its twin if it has one."""
    dark = pygame.mask.from_threshold(image, *_DARK).overlap_mask(solid, (0, 0))
    spots = [
        spot
        for part in dark.connected_components(_EYE_AREAS.start)
        if part.count() in _EYE_AREAS
        for spot in part.get_bounding_rects()
        if 0.45 < spot.width / spot.height < 1.7 and part.count() / (spot.width * spot.height) > 0.6
        if spot.centery < box.top + 0.7 * box.height and _is_enclosed(spot, solid)
    ]
    if not spots:
        return None
    first = min(spots, key=lambda spot: spot.top)
    level = [spot for spot in spots if abs(spot.centery - first.centery) < 6]
    return Vector2(first.unionall(level).center) if len(level) <= 2 else None


def _is_enclosed(spot: pygame.Rect, solid: pygame.Mask) -> bool:
    """A hoof or a nose's tip is dark too, but lies on the edge."""
    around = spot.inflate(2, 2)
    return (
        solid.overlap_area(pygame.Mask(around.size, fill=True), around.topleft)
        == around.width * around.height
    )
