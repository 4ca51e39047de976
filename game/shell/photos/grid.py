"""Pages of fifteen places with a focus, for a pad or the pointer."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from game.engine.input.actions import DIRECTIONS, Button
from game.shell.old_screen import OldScreen
from game.ui.painter import Painter
from game.ui.palette import GOLD, INK, WHITE

COLUMNS, ROWS = 5, 3
PAGE = COLUMNS * ROWS


class Grid:
    def __init__(
        self, screen: OldScreen, area: pygame.Rect, choose: Callable[[], object], count: Callable[[], int]
    ) -> None:
        self._screen = screen
        self._area = area
        self._choose = choose
        self._count = count
        self._focus = 0
        self.active = True  # whether it has the focus, and not a menu beside it

    @property
    def focus(self) -> int:
        return max(0, min(self._focus, self._count() - 1))

    @focus.setter
    def focus(self, index: int) -> None:
        self._focus = index

    @property
    def at_right_edge(self) -> bool:
        return self.focus % COLUMNS == COLUMNS - 1 or self.focus == self._count() - 1

    @property
    def page(self) -> int:
        return self.focus // PAGE

    @property
    def pages(self) -> int:
        return max(1, -(-self._count() // PAGE))

    @property
    def shown(self) -> range:
        return range(self.page * PAGE, min(self._count(), (self.page + 1) * PAGE))

    def move(self, button: Button) -> None:
        dx, dy = DIRECTIONS[button]
        wanted = self.focus + dx + dy * COLUMNS
        if wanted >= 0 and wanted // COLUMNS <= (self._count() - 1) // COLUMNS:
            self._point_at(wanted)

    def turn(self, by: int) -> None:
        if 0 <= self.page + by < self.pages:
            self.focus += by * PAGE
            self._screen.audio.play("turn")

    def places(self, paint: Painter) -> Iterator[tuple[int, pygame.Rect]]:
        """Paints all but what is in each place."""
        paint.panel(self._area, INK, 36, 0)
        inside = self._area.inflate(-28, -28)
        width, height = inside.width // COLUMNS, inside.height // ROWS
        for index in self.shown:
            row, column = divmod(index % PAGE, COLUMNS)
            place = pygame.Rect(inside.left + column * width, inside.top + row * height, width, height)
            self._screen.clickable(place, partial(self._click, index), partial(self._point_at, index))
            if self.active and index == self.focus:
                paint.ring(place, GOLD, 30, 7)
            if not paint.hides(place):
                yield index, place
        if self.pages > 1:
            self._paint_pages(paint)

    def _paint_pages(self, paint: Painter) -> None:
        pill = pygame.Rect(0, 0, 420, 60).move_to(midtop=(self._area.centerx, self._area.bottom + 8))
        paint.panel(pill, INK, 30, 0)
        paint.text(f"{self.page + 1} of {self.pages}", pill.inflate(-160, -8), 34, WHITE)
        for by, x in ((-1, pill.left + 44), (1, pill.right - 44)):
            if 0 <= self.page + by < self.pages:
                paint.arrow((x, pill.centery), 38, (0, by), GOLD)
                self._screen.clickable((x - 60, pill.top, 120, pill.height), partial(self.turn, by))

    def _point_at(self, index: int) -> None:
        if index != self.focus or not self.active:
            self.focus, self.active = index, True
            self._screen.audio.play("move")

    def _click(self, index: int) -> None:
        self.focus, self.active = index, True
        self._choose()
