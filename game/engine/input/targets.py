"""What can be clicked in the picture that was last painted."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import pygame
from pygame.typing import RectLike

Position = tuple[int, int]
Reply = Callable[[], object]

NOWHERE = (-1000, -1000)


@dataclass(frozen=True)
class Target:
    rect: pygame.Rect
    on_click: Reply
    on_hover: Reply | None = None
    key: object = None  # by which the pointer says what it is on
    on_press: bool = False  # it is clicked as the button goes down


@dataclass(frozen=True)
class Rows:
    """Describes a list that is longer than its room."""

    area: pygame.Rect
    bar: pygame.Rect
    first: int
    room: int
    count: int
    show_from: Callable[[int], object]

    def scroll_to(self, first: int) -> None:
        self.show_from(min(max(first, 0), self.count - self.room))


class Targets:
    """What is added later lies on top."""

    def __init__(self, screen: pygame.Surface) -> None:
        self._screen = screen
        self.all: list[Target] = []
        self.rows: Rows | None = None

    def add(self, rect: RectLike, on_click: Reply, on_hover: Reply | None = None) -> None:
        if seen := self._screen.get_clip().clip(rect):
            self.all.append(Target(seen, on_click, on_hover))

    @contextmanager
    def ignored(self) -> Iterator[None]:
        """For painting that will not be seen."""
        kept = list(self.all), self.rows
        yield
        self.all, self.rows = kept

    def clear(self) -> None:
        self.all, self.rows = [], None
