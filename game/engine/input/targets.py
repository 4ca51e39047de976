"""What can be clicked or scrolled on the top screen."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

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
    def __init__(self) -> None:
        self.all: list[Target] = []  # a later one lies on top
        self.rows: Rows | None = None

    def clear(self) -> None:
        self.all, self.rows = [], None
