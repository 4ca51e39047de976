"""One side of the rack, as its owner sees it."""

from collections.abc import Sequence

import pygame

from game.cubes.art import marks
from game.cubes.art.side import GAP, pitch_in, side_picture, slot_rect
from game.cubes.stages import Stage
from game.engine.tween import arc, span
from game.resources.pictures import Character
from game.rules.cubes.grid import SLOTS, Side
from game.ui import cube_art
from game.ui.painter import Image, Painter
from game.ui.palette import CREAM, GOLD, INK, SIDES, Colour

EMPTY: Side = (None,) * len(SLOTS)
UNKNOWN = -1  # in place of a character that is a secret
PUSHED_BY = (-3, -2)  # by seat: a secret too, but all know who pushed it in
HIDDEN: Side = (UNKNOWN,) * len(SLOTS)
_PUSHED = (Character("", "👉", SIDES[0]), Character("", "👈", SIDES[1]))
_WRIGGLE_EVERY = 2.6


class Grid:
    def __init__(self, seat: int, area: pygame.Rect, stage: Stage) -> None:
        self.seat = seat
        self.area = area
        self._characters = (*stage.characters, *_PUSHED, cube_art.SECRET)
        self._rack = stage.rack
        self._pitch = pitch_in(area)
        self.edge = self._pitch - GAP

    def rect(self, slot: int) -> pygame.Rect:
        return slot_rect(self.area, self.seat, slot)

    def tile(self, character: int) -> Image:
        return cube_art.tile(self._characters[character], self.edge)

    def picture(self, side: Side) -> Image:
        """Returns this side with its cubes at rest."""
        cubes = tuple(None if each is None else self._characters[each] for each in side)
        return side_picture(self._rack, self.seat, self.area.size, cubes)

    def paint(self, paint: Painter, side: Side) -> None:
        paint.image(self.picture(side), self.area.topleft)

    def paint_wriggle(self, paint: Painter, character: int, slots: Sequence[int], seconds: float) -> None:
        """Now and then these cubes wriggle, one after another."""
        shown = self._characters[character]
        for index, slot in enumerate(slots):
            t = span(seconds % _WRIGGLE_EVERY, index * 0.1, index * 0.1 + 0.7)
            if angle := 4 * round(paint.sway(t, 0.5, 4) * arc(t)):
                x, y = self.rect(slot).center
                paint.sprite(cube_art.blank_tile(shown.colour, self.edge), (x, y))
                paint.picture(shown.picture, (x, y - 3 - 8 * arc(t)), round(self.edge * 0.78), angle=angle)

    def paint_glow(self, paint: Painter, slot: int) -> None:
        paint.ring(self.rect(slot).inflate(14, 14), INK, 25, 13)
        paint.ring(self.rect(slot).inflate(12, 12), GOLD, 24, 9)

    def paint_frame(
        self, paint: Painter, slots: Sequence[int], colour: Colour, emblem: str, scale: float = 1
    ) -> None:
        """Its emblem sits at the end of a row or column, and in the waist of a diagonal."""
        rects = [self.rect(slot) for slot in slots]
        box = rects[0].unionall(rects)
        places = tuple(((r.x - box.x) // self._pitch, (r.y - box.y) // self._pitch) for r in rects)
        paint.sprite(marks.frame(places, self._pitch, self.edge, colour), box.center)
        place = pygame.Vector2(rects[1].center).lerp(rects[2].center, 0.5)
        if box.height == self.edge:
            place.update(box.right if self.seat else box.left, box.centery + 22)  # clear of a badge
        elif box.width == self.edge:
            place.update(box.centerx, box.bottom + 10)
        paint.disc(place, 34, INK, scale)
        paint.disc(place, 30, CREAM, scale)
        paint.picture(emblem, place, 48, scale)

    def paint_spill(self, paint: Painter, side: Side, t: float) -> None:
        """The cubes drop out of the bottom, for a new deal."""
        self.paint(paint, EMPTY)
        for slot, character in enumerate(side):
            start = slot * 7 % len(SLOTS) / len(SLOTS) * 0.5
            fall = span(t, start, start + 0.5)
            if character is not None and not (fall and paint.settings.reduced_motion):
                paint.sprite(self.tile(character), self.rect(slot).move(0, fall * fall * 1100).center)

    def paint_line(self, paint: Painter, character: int, slots: Sequence[int], seconds: float) -> None:
        """Five alike dance in a wave."""
        for index, slot in enumerate(slots):
            rect = self.rect(slot).move(0, -abs(paint.sway(seconds - index * 0.09, 1.0, 20)))
            paint.panel(rect.inflate(22, 22), GOLD, 28, 0)
            paint.sprite(self.tile(character), rect.center)
