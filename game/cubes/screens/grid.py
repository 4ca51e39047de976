"""One side of the rack, as its owner sees it."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import pygame

from game.cubes.screens import marks
from game.cubes.stages import Stage
from game.engine.tween import arc, span
from game.resources.pictures import Character
from game.rules.cubes.grid import SIZE, SLOTS, Side, mirror
from game.ui import cube_art, shapes
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SIDES, Colour, mix
from game.ui.panels import Panel, draw_panel

EMPTY: Side = (None,) * len(SLOTS)
UNKNOWN = -1  # in place of a character that is a secret
PUSHED_BY = (-3, -2)  # by seat: a secret too, but all know who pushed it in
HIDDEN: Side = (UNKNOWN,) * len(SLOTS)
_PUSHED = (Character("", "👉", SIDES[0]), Character("", "👈", SIDES[1]))
_MARGIN = 20
_WRIGGLE_EVERY = 2.6


class Grid:
    def __init__(self, seat: int, area: pygame.Rect, stage: Stage) -> None:
        self.seat = seat
        self.area = area
        self._characters = (*stage.characters, *_PUSHED, cube_art.SECRET)
        self._rack = stage.rack
        self._pitch = (min(area.size) - 2 * _MARGIN) // SIZE
        self.edge = self._pitch - 12
        self._still_shows: dict[int, int | None] = {}
        self._face: pygame.Surface | None = None

    def rect(self, slot: int) -> pygame.Rect:
        row, column = divmod(mirror(slot, self.seat), SIZE)
        rect = pygame.Rect(0, 0, self.edge, self.edge)
        rect.center = (
            self.area.centerx + (column - 2) * self._pitch,
            self.area.centery - 6 + (row - 2) * self._pitch,
        )
        return rect

    def tile(self, character: int) -> pygame.Surface:
        return cube_art.tile(self._characters[character], self.edge)

    def paint(self, paint: Painter, side: Side) -> None:
        """The cubes at rest."""
        if not paint.hides(self.area):
            self._face = None
            self._fill(paint, side)
            self._still.draw(paint.surface, self.area.topleft)

    def face(self, paint: Painter, side: Side) -> pygame.Surface:
        """The same as a picture, for a rack that is turning."""
        self._fill(paint, side)
        return self._kept_face()

    def pictures(self) -> Iterator[pygame.Surface]:
        """Makes its large pictures one at a time."""
        yield self._still.surface
        yield self._kept_face()

    def _kept_face(self) -> pygame.Surface:
        if self._face is None:
            self._face = shapes.clear(self.area.size)
            self._still.draw(self._face, (0, 0))
        return self._face

    def paint_wriggle(self, paint: Painter, character: int, slots: Sequence[int], seconds: float) -> None:
        """Now and then, one after another."""
        shown = self._characters[character]
        for index, slot in enumerate(slots):
            t = span(seconds % _WRIGGLE_EVERY, index * 0.1, index * 0.1 + 0.7)
            if angle := 4 * round(paint.sway(t, 0.5, 4) * arc(t)):
                x, y = self.rect(slot).center
                paint.still(cube_art.blank_tile(shown.colour, self.edge), (x, y))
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
        paint.still(marks.frame(places, self._pitch, self.edge, colour), box.center)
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

    @cached_property
    def _still(self) -> Panel:
        panel = Panel.plain(self.area.size, self._rack.trim, 36, 12)
        inside = pygame.Rect(7, 7, self.area.width - 14, self.area.height - 26)
        draw_panel(panel.surface, inside, self._rack.frame, 30, 0)
        return panel

    def _fill(self, paint: Painter, side: Side) -> None:
        """Puts the cubes in the kept pictures."""
        changed = [slot for slot in SLOTS if self._still_shows.get(slot, len(SLOTS)) != side[slot]]
        for slot in changed:
            self._still_shows[slot] = side[slot]
            place = self.rect(slot).move(-self.area.left, -self.area.top)
            self._paint_slot(paint.on(self._still.surface), place, side[slot])
            if self._face:
                hole = place.inflate(6, 6)
                self._face.blit(self._still.surface, hole, hole)

    def _paint_slot(self, paint: Painter, rect: pygame.Rect, character: int | None) -> None:
        """A hole with a lit floor, and the cube that sits in it."""
        frame, hole = self._rack.frame, rect.inflate(6, 6)
        paint.surface.fill(frame, hole)
        paint.panel(hole, mix(frame, (0, 0, 0), 0.55), 20, 0)
        if character is None:
            depth = self.edge // 6
            back = (rect.left + depth * (not self.seat), rect.top, rect.width - depth, rect.height - depth)
            paint.panel(back, mix(frame, (0, 0, 0), 0.85), 16, 0)
        else:
            paint.sprite(self.tile(character), rect.center)
