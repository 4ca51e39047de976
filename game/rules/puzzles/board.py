"""A full rack of two-picture cubes, and one more in the hand."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from game.rules.cubes.errors import NoSuchFace, NoSuchSlot, NotNow
from game.rules.cubes.grid import SIZE, SLOTS, Run, opposite, runs_on
from game.rules.errors import IllegalMove

FACES = (0, 1)


class Push(NamedTuple):
    slot: int
    face: int  # the one of the held cube's two that will show on the near side


class Lock(Enum):
    JUST_PUSHED = "its cube has just gone in"
    STUCK = "it is stuck"


class SlotLocked(IllegalMove):
    def __init__(self, slot: int, lock: Lock) -> None:
        super().__init__(f"Slot {slot} is locked: {lock.value}.")
        self.lock = lock


@dataclass(frozen=True)
class Board:
    """Both sides count their slots as they are seen from the near one."""

    near: tuple[int, ...]
    far: tuple[int, ...]
    held: tuple[int, int]
    stuck: tuple[int, ...] = ()
    just_pushed: int | None = None

    @property
    def five(self) -> Run | None:
        return next(iter(runs_on(self.near, SIZE)), None)

    @property
    def longest_run(self) -> Run | None:
        """There is none of fewer than three."""
        return max(runs_on(self.near), key=lambda run: len(run.slots), default=None)

    @property
    def legal_pushes(self) -> list[Push]:
        return [Push(slot, face) for slot in SLOTS if not self.lock(slot) for face in FACES]

    def lock(self, slot: int) -> Lock | None:
        return Lock.STUCK if slot in self.stuck else Lock.JUST_PUSHED if slot == self.just_pushed else None

    def after(self, push: Push) -> "Board":
        """The cube that falls out of the far side comes to the hand with that side's picture in front."""
        slot, face = push
        if slot not in SLOTS:
            raise NoSuchSlot(slot)
        if face not in FACES:
            raise NoSuchFace(face)
        if self.five:
            raise NotNow("The puzzle is solved.")
        if lock := self.lock(slot):
            raise SlotLocked(slot, lock)
        near, far = list(self.near), list(self.far)
        near[slot], far[slot] = self.held[face], self.held[opposite(face)]
        fallen = (self.far[slot], self.near[slot])
        return replace(self, near=tuple(near), far=tuple(far), held=fallen, just_pushed=slot)
