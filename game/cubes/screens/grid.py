"""One side of the grid, as its owner sees it."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import pygame

from game.engine.tween import arc, span
from game.resources.pictures import Character
from game.rules.cubes import SIZE, SLOTS, Lock, Side, mirror
from game.rules.cubes.grid import runs_on
from game.ui import cube_art
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, SIDES, WHITE, mix
from game.ui.panels import Panel, draw_panel

LOCK_PICTURES = {Lock.STICKY_FOUR: "🍯", Lock.OWN_LAST_SLOT: "👣", Lock.SHIELD: "🛡️"}
_MARGIN = 14


class Grid:
    def __init__(self, seat: int, area: pygame.Rect, characters: Sequence[Character]) -> None:
        self.seat = seat
        self.area = area
        self._characters = characters
        self._pitch = (min(area.size) - 2 * _MARGIN) // SIZE
        self.edge = self._pitch - 10
        self._still_shows: dict[int, int | None] = {}

    def rect(self, slot: int) -> pygame.Rect:
        row, column = divmod(mirror(slot, self.seat), SIZE)
        rect = pygame.Rect(0, 0, self.edge, self.edge)
        rect.center = (
            self.area.centerx + (column - 2) * self._pitch,
            self.area.centery - 4 + (row - 2) * self._pitch,
        )
        return rect

    def tile(self, character: int) -> pygame.Surface:
        return cube_art.tile(self._characters[character], self.edge)

    def paint(self, paint: Painter, side: Side, locks: Mapping[int, Lock], seconds: float) -> None:
        """The cubes at rest, with their locks and glowing runs."""
        self._paint_still(paint, side)
        longest = {
            slot: len(run.slots)
            for run in sorted(runs_on(side), key=lambda r: len(r.slots))
            for slot in run.slots
        }
        for slot, length in longest.items():
            self._paint_glow(paint, slot, length, seconds)
        for slot, lock in locks.items():
            self.paint_lock(paint, slot, lock)

    def paint_lock(self, paint: Painter, slot: int, lock: Lock) -> None:
        rect = self.rect(slot)
        if lock is Lock.EMPTY_CORNER:
            return
        paint.disc((rect.right - 18, rect.top + 18), 25, INK)
        paint.picture("🔒", (rect.right - 18, rect.top + 17), 34)
        if lock in LOCK_PICTURES:
            paint.disc((rect.right - 18, rect.bottom - 20), 23, INK)
            paint.picture(LOCK_PICTURES[lock], (rect.right - 18, rect.bottom - 20), 32)

    def paint_deal(self, paint: Painter, side: Side, t: float) -> None:
        """The cubes drop in from above, bottom row first, and bounce."""
        self._paint_still(paint, (None,) * len(SLOTS))
        for slot, character in enumerate(side):
            start = (len(SLOTS) - 1 - slot) / len(SLOTS) * 0.62
            fall, bounce = span(t, start, start + 0.25), span(t, start + 0.25, start + 0.38)
            if character is not None and fall:
                rect = self.rect(slot)
                lift = (1 - fall * fall) * rect.bottom + arc(bounce) * 26
                paint.sprite(
                    self.tile(character), rect.move(0, 0 if paint.settings.reduced_motion else -lift).center
                )

    def paint_spill(self, paint: Painter, side: Side, t: float) -> None:
        """The cubes drop out of the bottom, for a new deal."""
        self._paint_still(paint, (None,) * len(SLOTS))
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

    def _paint_glow(self, paint: Painter, slot: int, length: int, seconds: float) -> None:
        rect = self.rect(slot)
        pulse = round(2 + paint.sway(seconds, 1.2, 2)) / 4
        paint.ring(rect.inflate(12, 12), mix(GOLD, WHITE, pulse * 0.6), 24, 9 if length == 3 else 12)
        # Sparkles, so that a run is not told by colour alone: a star for a four.
        paint.picture(
            "✨" if length == 3 else "🌟", (rect.left + 12, rect.top + 12), 34 if length == 3 else 44
        )

    def _on_panel(self, slot: int) -> pygame.Rect:
        return self.rect(slot).move(-self.area.left, -self.area.top)

    @cached_property
    def _still(self) -> Panel:
        panel = Panel.plain(self.area.size, SIDES[self.seat], 36, 10)
        draw_panel(panel.surface, self._well, INK, 24, 0)
        return panel

    @cached_property
    def _well(self) -> pygame.Rect:
        return self._on_panel(0).union(self._on_panel(SLOTS[-1])).inflate(12, 12)

    def _paint_still(self, paint: Painter, side: Side) -> None:
        if paint.hides(self.area):
            return
        for slot, character in enumerate(side):
            if self._still_shows.get(slot, -1) != character:
                self._still_shows[slot] = character
                self._paint_slot(paint.on(self._still.surface), self._on_panel(slot), character)
        self._still.draw(paint.surface, self.area.topleft)

    def _paint_slot(self, paint: Painter, rect: pygame.Rect, character: int | None) -> None:
        paint.surface.set_clip(rect)
        paint.panel(self._well, INK, 24, 0)
        if character is None:
            paint.panel(rect.inflate(-8, -8), mix(INK, (0, 0, 0), 0.5), 16, 0)
        else:
            paint.sprite(self.tile(character), rect.center)
        paint.surface.set_clip(None)
