"""Rows of equal places, of which only some may be in view. Every list in the game scrolls by this."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import pygame

from game.offers.offer import Offer
from game.phones.view import Box, Group

Item = TypeVar("Item")


class Grid:
    def __init__(self, area: pygame.Rect, rows: int, columns: int = 1, gap: int = 0) -> None:
        """`rows` is how many are in view at once."""
        self.area = area
        self.rows = rows
        self.columns = columns
        self._gap = gap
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

    def place(self, index: int) -> pygame.Rect:
        row, column = divmod(index, self.columns)
        across, down = (
            (self.area.width + self._gap) // self.columns,
            (self.area.height + self._gap) // self.rows,
        )
        corner = (self.area.left + column * across, self.area.top + (row - self.top_row) * down)
        return pygame.Rect(corner, (across - self._gap, down - self._gap))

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

    def neighbour(self, across: int, down: int) -> int | None:
        """Returns None at an edge. Below the last full row lies the last item."""
        row, column = divmod(self.at, self.columns)
        index = (row + down) * self.columns + column + across
        if across:
            return index if 0 <= column + across < self.columns and index < self.count else None
        return min(index, self.count - 1) if 0 <= row + down < self.all_rows else None

    def round_the_edge(self, across: int, down: int) -> int:
        """Sideways it goes on as reading does, and a single column stays where it is."""
        if across:
            return self.at if self.columns == 1 else (self.at + across) % self.count
        row, column = divmod(self.at, self.columns)
        return min((row + down) % self.all_rows * self.columns + column, self.count - 1)


@dataclass(frozen=True)
class Listing(Generic[Item]):
    """It has an offer for each item, in the places of a grid. They are made only as they are needed."""

    grid: Grid
    items: Sequence[Item]
    offer: Callable[[Item], Offer]
    look_first: bool = False  # a finger's first tap only moves the focus, since other offers are about it

    def offer_at(self, index: int) -> Offer:
        return self.offer(self.items[index])


# What a screen lists. A `Box` is a phone's line to write in, and a `Group` is only shown there.
Entry = Offer | Listing[Any] | Box | Group
