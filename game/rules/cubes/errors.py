"""The ways in which a move with the cubes is refused."""

from game.rules.cubes.board import Lock
from game.rules.errors import IllegalMove


class NotNow(IllegalMove):
    """The move belongs to another part of the game."""


class NotYourTurn(IllegalMove):
    """The move is the other player's."""


class NotYourLine(IllegalMove):
    """Only the player who has the line calls it."""


class NoSuchSlot(IllegalMove):
    """The grid has slots 0 to 24."""


class NoSuchFace(IllegalMove):
    """A cube has faces 0 to 5."""


class NoSuchPair(IllegalMove):
    """A player is offered pairs 0 to 2."""


class SlotLocked(IllegalMove):
    def __init__(self, slot: int, lock: Lock) -> None:
        super().__init__(slot, lock)
        self.slot = slot
        self.lock = lock

    def __str__(self) -> str:
        return f"Slot {self.slot} is locked: {self.lock.value}."
