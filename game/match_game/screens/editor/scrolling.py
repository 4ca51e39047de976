"""The focus and the part in view of a long list or grid. Only that part is ever painted."""

import pygame

from game.engine.input.targets import Rows
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK


class Scrolling:
    def __init__(self, count: int, room: int, columns: int = 1) -> None:
        self.count = count
        self.room = room  # in lines
        self.columns = columns
        self.at = 0
        self._first = 0

    @property
    def shown(self) -> range:
        return range(self._first * self.columns, min(self.count, (self._first + self.room) * self.columns))

    @property
    def _lines(self) -> int:
        return -(-self.count // self.columns)

    def focus(self, at: int) -> None:
        self.at = max(0, min(at, self.count - 1))
        line = self.at // self.columns
        self._first = max(min(self._first, line, self._lines - self.room), line - self.room + 1, 0)

    def step(self, by: int) -> None:
        """From the very end it goes round."""
        end = self.count - 1 if by > 0 else 0
        self.focus(self.count - 1 - end if self.at == end else self.at + by)

    def show_from(self, first: int) -> None:
        self._first = max(0, min(first, self._lines - self.room))
        line, column = divmod(self.at, self.columns)
        self.focus(min(max(line, self._first), self._first + self.room - 1) * self.columns + column)

    def paint_bar(self, paint: Painter, area: pygame.Rect) -> None:
        """At the area's right. It brings the wheel and dragging with it."""
        if self._lines <= self.room:
            return
        track = pygame.Rect(area.right + 12, area.top, 16, area.height)
        length = max(48, track.height * self.room // self._lines)
        top = track.top + (track.height - length) * self._first // (self._lines - self.room)
        paint.panel(track, INK, 8, 0)
        paint.panel((track.left, top, 16, length), GOLD, 8, 0)
        if paint.targets:
            bar = track.inflate(24, 0)
            paint.targets.rows = Rows(area, bar, self._first, self.room, self._lines, self.show_from)
