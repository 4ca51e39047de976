"""One side of the rack, as its owner sees it."""

from collections.abc import Collection, Sequence

import pygame

from game.cubes.art import marks
from game.cubes.art.side import GAP, pitch_in, side_picture, slot_rect
from game.cubes.stages import Stage
from game.engine.tween import arc, span
from game.resources.pictures import Character
from game.rules.cubes.grid import SLOTS, Side
from game.ui import cube_art
from game.ui.painter import Image, Painter
from game.ui.palette import CREAM, GOLD, INK, SIDES, WHITE, Colour
from game.ui.pictures import Picture

EMPTY: Side = (None,) * len(SLOTS)
UNKNOWN = -1  # in place of a character that is a secret
PUSHED_BY = (-3, -2)  # by seat: a secret too, but all know who pushed it in
HIDDEN: Side = (UNKNOWN,) * len(SLOTS)
_PUSHED = (Character("", "👉", SIDES[0]), Character("", "👈", SIDES[1]))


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

    def paint_wriggle(
        self, paint: Painter, character: int, slots: Sequence[int], seconds: float, every: float = 2.6
    ) -> None:
        """Now and then these cubes wriggle, one after another."""
        shown = self._characters[character]
        for index, slot in enumerate(slots):
            t = span(seconds % every, index * 0.1, index * 0.1 + 0.7)
            if angle := 4 * round(paint.sway(t, 0.5, 4) * arc(t)):
                x, y = self.rect(slot).center
                paint.sprite(cube_art.blank_tile(shown.colour, self.edge), (x, y))
                paint.picture(shown.picture, (x, y - 3 - 8 * arc(t)), round(self.edge * 0.78), angle=angle)

    def paint_glow(self, paint: Painter, slot: int) -> None:
        paint.ring(self.rect(slot).inflate(14, 14), INK, 25, 13)
        paint.ring(self.rect(slot).inflate(12, 12), GOLD, 24, 9)

    def paint_cursor_ring(self, paint: Painter, cube: pygame.Rect) -> None:
        paint.ring(cube.inflate(30, 30), INK, 32, 16)
        paint.ring(cube.inflate(24, 24), WHITE, 29, 10)

    def paint_lit(self, paint: Painter, slot: int, seconds: float) -> None:
        """All the lit slots glow and twinkle in time, so that none seems better than another."""
        rect = self.rect(slot)
        paint.sprite(marks.halo(self.edge, 3 + round(paint.sway(seconds, 1.4, 1.4))), rect.center)
        for index, corner in enumerate((rect.topleft, rect.topright, rect.bottomright, rect.bottomleft)):
            size = 34 + 2 * round(paint.sway(seconds + index * 0.7, 1.4, 6))
            paint.sprite(marks.star(size, 4, WHITE), corner)

    def paint_shade(self, paint: Painter, spared: Collection[int], strength: float = 0.6) -> None:
        """Darkens all the other cubes."""
        for slot in SLOTS:
            if slot not in spared:
                paint.sprite(marks.shade(self.edge, strength), self.rect(slot).center)

    def paint_finger(self, paint: Painter, slot: int, seconds: float) -> None:
        """It taps a spot inside the slot that it means, so that it hides no other and points at no other."""
        rect, edge = self.rect(slot), self.edge
        lift = abs(paint.sway(seconds, 1.4, edge / 14))
        spot = (rect.left + edge * 0.36, rect.top + edge * 0.3)
        paint.sprite(marks.shade(edge, 0.8), rect.center)
        paint.disc(spot, edge // 4, WHITE)
        paint.disc(spot, edge // 4 - 6, SIDES[self.seat])
        centre = (rect.left + edge * 0.59 + lift / 2, rect.top + edge * 0.57 + lift)
        paint.picture("👆", centre, edge * 2 // 3, angle=20)

    def paint_frame(
        self, paint: Painter, slots: Sequence[int], colour: Colour, emblem: Picture, scale: float = 1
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
