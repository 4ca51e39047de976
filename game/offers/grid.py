"""Rows of equal places, of which only some may be in view. Every list in the game scrolls by this."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import pygame

from game.offers.offer import Offer
from game.phones.view import Box, Group

Item = TypeVar("Item")

_ARROW = 60  # the width of the arrow at each end of a sideways grid


class Grid:
    def __init__(
        self,
        area: pygame.Rect,
        rows: int,
        columns: int = 1,
        gap: int | tuple[int, int] = 0,
        sideways: bool = False,
    ) -> None:
        """`rows` is how many are in view at once. In a `sideways` grid they stand side by side."""
        self.area = area
        self.rows = rows
        self.columns = columns
        self.sideways = sideways
        self._gap = gap if isinstance(gap, tuple) else (gap, gap)  # across, and down
        self.count = 0
        self.at = 0  # where the focus is, or last was
        self.top_row = 0
        self.has_focus = False

    @property
    def all_rows(self) -> int:
        return -(-self.count // self.columns)

    @property
    def scrolls(self) -> bool:
        return self.all_rows > self.rows

    @property
    def track(self) -> pygame.Rect:
        """The scroll bar runs here."""
        return pygame.Rect(self.area.right + 10, self.area.top, 14, self.area.height)

    @property
    def in_view(self) -> range:
        return range(self.top_row * self.columns, min(self.count, (self.top_row + self.rows) * self.columns))

    @property
    def arrows(self) -> dict[int, pygame.Rect]:
        """A sideways grid has no bar, but an arrow each way that it can scroll. Its screen paints them."""
        arrow = pygame.Rect(0, self.area.top, _ARROW, self.area.height)
        ends = {-1: arrow.move_to(right=self.area.left), 1: arrow.move_to(left=self.area.right)}
        ways = [way for way in ends if self.sideways and 0 <= self.top_row + way <= self.all_rows - self.rows]
        return {way: ends[way] for way in ways}

    def place(self, index: int) -> pygame.Rect:
        row, column = divmod(index, self.columns)
        (x, y), (wide, high) = self._turned(column, row - self.top_row), self._turned(self.columns, self.rows)
        gap_x, gap_y = self._gap
        across, down = (self.area.width + gap_x) // wide, (self.area.height + gap_y) // high
        return pygame.Rect(
            self.area.left + x * across, self.area.top + y * down, across - gap_x, down - gap_y
        )

    def cells(self, items: Sequence[Item]) -> Iterator[tuple[Item, pygame.Rect, bool]]:
        """Yields each item that is in view, its place, and whether it has the focus."""
        self.resize(len(items))
        for index in self.in_view:
            yield items[index], self.place(index), self.has_focus and index == self.at

    def resize(self, count: int) -> None:
        self.count = count
        self.go_to(self.at)

    def go_to(self, index: int) -> None:
        """Scrolls no further than it must."""
        self.at = max(0, min(index, self.count - 1))
        row = self.at // self.columns
        self.top_row = max(min(self.top_row, row, self.all_rows - self.rows), row - self.rows + 1, 0)

    def show_from(self, top_row: int) -> None:
        """The focus comes along."""
        self.top_row = max(0, min(top_row, self.all_rows - self.rows))
        row, column = divmod(self.at, self.columns)
        self.go_to(min(max(row, self.top_row), self.top_row + self.rows - 1) * self.columns + column)

    def turn_page(self, by: int) -> None:
        """The focus keeps its place in the view, until there is no further to scroll."""
        index = self.at + by * self.rows * self.columns
        self.show_from(self.top_row + by * self.rows)
        self.go_to(index)

    def neighbour(self, across: int, down: int) -> int | None:
        """Returns None at an edge. Below the last full row lies the last item."""
        across, down = self._turned(across, down)
        row, column = divmod(self.at, self.columns)
        index = (row + down) * self.columns + column + across
        if across:
            return index if 0 <= column + across < self.columns and index < self.count else None
        return min(index, self.count - 1) if 0 <= row + down < self.all_rows else None

    def round_the_edge(self, across: int, down: int) -> int:
        """Left and right go on as reading does, if there is more than one column."""
        across, down = self._turned(across, down)
        if across and self.columns > 1 and not self.sideways:
            return (self.at + across) % self.count
        row, column = divmod(self.at, self.columns)
        return min(
            (row + down) % self.all_rows * self.columns + (column + across) % self.columns, self.count - 1
        )

    def _turned(self, across: int, down: int) -> tuple[int, int]:
        return (down, across) if self.sideways else (across, down)


@dataclass(frozen=True)
class Listing(Generic[Item]):
    """It has an offer for each item, in the places of a grid. They are made only as they are needed."""

    grid: Grid
    items: Sequence[Item]
    offer: Callable[[Item], Offer]
    look_first: bool = False  # a finger's first tap only moves the focus, since other offers are about it
    hovers: bool = True  # a mouse moves the focus by pointing; if not, it is like a finger
    read_only: bool = False  # it scrolls, but never takes the focus
    as_on_tv: bool = False  # a phone is sent only the items that are in view

    def offer_at(self, index: int) -> Offer:
        return self.offer(self.items[index])


# What a screen lists. A `Box` is a phone's line to write in, and a `Group` is only shown there.
Entry = Offer | Listing[Any] | Box | Group
