"""What both players can see of a match, and the locks that follow from it."""

from dataclasses import dataclass
from enum import Enum

from game.rules.cubes.grid import FACES, SEATS, SLOTS, Cube, Side, completes_line, other, runs_on

PUSHES_BEFORE_STICKY_TIME = 20
PUSHES_BEFORE_REMIX = 60


@dataclass(frozen=True, slots=True)
class HouseRules:
    sticky_time: bool = True
    remix: bool = True
    little_ones: tuple[bool, bool] = (False, False)


RULEBOOK = HouseRules(sticky_time=False, remix=False)


class Lock(Enum):
    JUST_PUSHED = "just pushed"
    STICKY_FOUR = "sticky four"
    OWN_LAST_SLOT = "own last slot"
    EMPTY_CORNER = "empty corner"


@dataclass(frozen=True, slots=True)
class Board:
    """It holds no hidden face, so a computer player can look ahead with it and learn no secret."""

    sides: tuple[Side, Side]
    held: Cube | None
    turn: int
    pushes: int
    last_slots: tuple[int | None, int | None]
    house: HouseRules

    @property
    def sticky_time(self) -> bool:
        """Whether the next push is made in sticky time."""
        return self.house.sticky_time and self.pushes >= PUSHES_BEFORE_STICKY_TIME

    def locks(self, seat: int, face: int | None = None) -> dict[int, Lock]:
        """Every slot that `seat` may not use, and why.

        The empty corner depends on how the cube is turned: with no `face`, it is open if any face fits.
        Where two locks meet, the one that lasts longer is named.
        """
        found: dict[int, Lock] = {}
        own, theirs = self.last_slots[seat], self.last_slots[other(seat)]
        if self.sticky_time and own is not None:
            found[own] = Lock.OWN_LAST_SLOT
        # For the player who waits, this lock has lapsed: their own cube went in since.
        if seat == self.turn and theirs is not None:
            found[theirs] = Lock.JUST_PUSHED
        for owner in SEATS:
            if self.sticky_time or (owner != seat and self.house.little_ones[owner]):
                for run in runs_on(self.sides[owner], at_least=4):
                    found.update(dict.fromkeys(run.slots, Lock.STICKY_FOUR))
        if (gap := self.gap) is not None and not self._fills_gap(seat, gap, face):
            found[gap] = Lock.EMPTY_CORNER
        return found

    @property
    def gap(self) -> int | None:
        return self.sides[0].index(None) if None in self.sides[0] else None

    def legal_pushes(self) -> list[tuple[int, int]]:
        """Each (slot, face) that the locks leave to the player who holds the cube."""
        if self.held is None:
            return []
        locked, gap = self.locks(self.turn), self.gap
        return [
            (slot, face)
            for slot in SLOTS
            if slot not in locked
            for face in FACES
            if slot != gap or self._fills_gap(self.turn, slot, face)
        ]

    def _fills_gap(self, seat: int, gap: int, face: int | None) -> bool:
        if self.held is None or seat != self.turn:
            return False
        characters = self.held if face is None else (self.held[face],)
        return any(completes_line(self.sides[seat], gap, character) for character in characters)
