"""Undo and redo."""

from typing import Generic, TypeVar

Change = TypeVar("Change")


class History(Generic[Change]):
    """It only keeps the changes in order. Its owner applies them."""

    def __init__(self) -> None:
        self.done: list[Change] = []
        self.undone: list[Change] = []

    def add(self, change: Change) -> None:
        self.done.append(change)
        self.undone.clear()

    def undo(self) -> Change:
        self.undone.append(self.done.pop())
        return self.undone[-1]

    def redo(self) -> Change:
        self.done.append(self.undone.pop())
        return self.done[-1]
