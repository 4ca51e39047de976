"""What both players can see of a match, and the locks that follow from it."""

from dataclasses import dataclass, replace
from enum import Enum

from game.rules.cubes.grid import FACES, SLOTS, Cube, Side, completes_line, opposite, other
from game.rules.cubes.shields import Shield, shield_on

HAMMERS = (2, 2)
PUSHES_BEFORE_REMIX = 60


@dataclass(frozen=True, slots=True)
class HouseRules:
    remix: bool = True
    hammers: tuple[int, int] | None = HAMMERS  # what each seat starts with; with None there are no shields


RULEBOOK = HouseRules(remix=False, hammers=None)


class Lock(Enum):
    JUST_PUSHED = "just pushed"
    EMPTY_CORNER = "empty corner"
    SHIELD = "shield"


@dataclass(frozen=True, slots=True)
class Board:
    """It holds no hidden face, so a computer player can look ahead with it and learn no secret."""

    sides: tuple[Side, Side]
    held: Cube | None
    turn: int
    pushes: int
    last_slots: tuple[int | None, int | None]
    house: HouseRules
    shields: tuple[Shield, Shield] = (None, None)
    hammers_spent: tuple[int, int] = (0, 0)

    def hammers(self, seat: int) -> int:
        """Returns how many that seat has left."""
        return self.house.hammers[seat] - self.hammers_spent[seat] if self.house.hammers else 0

    def needs_hammer(self, seat: int, slot: int, face: int | None = None) -> bool:
        """A push that completes the pusher's own line is always free."""
        return slot in (self.shields[other(seat)] or ()) and not self._completes(seat, slot, face)

    def seen_by(self, seat: int) -> "Board":
        """With Secret sides the far side shows nothing at all."""
        blank = (None,) * len(SLOTS)
        return replace(self, sides=(blank, self.sides[1]) if seat else (self.sides[0], blank))

    def after(self, slot: int, face: int) -> "Board":
        """Returns what a push leaves on show. The falling cube is mostly hidden, so none is held."""
        held, seat, pushes = self.held or (), self.turn, self.pushes + 1
        faces = (opposite(face), face) if seat else (face, opposite(face))
        first, second = (
            (*side[:slot], held[shown], *side[slot + 1 :])
            for side, shown in zip(self.sides, faces, strict=True)
        )
        shields, spent, last = self.shields, self.hammers_spent, self.last_slots
        if self.house.hammers:
            shields = (shield_on(first, 0, shields[0], pushes), shield_on(second, 1, shields[1], pushes))
        if self.needs_hammer(seat, slot, face):
            spent = (spent[0], spent[1] + 1) if seat else (spent[0] + 1, spent[1])
        last = (last[0], slot) if seat else (slot, last[1])
        return Board((first, second), None, other(seat), pushes, last, self.house, shields, spent)

    def locks(self, seat: int, face: int | None = None) -> dict[int, Lock]:
        """Returns every slot that `seat` may not use, and why.

        The empty corner and a shield depend on how the cube is turned: with no `face`, they are open if
        any face completes a line.
        Where two locks meet, the one that lasts longer is named.
        """
        found: dict[int, Lock] = {}
        # For the player who waits, this lock has lapsed: their own cube went in since.
        if seat == self.turn and (theirs := self.last_slots[other(seat)]) is not None:
            found[theirs] = Lock.JUST_PUSHED
        if not self.hammers(seat):
            covered = self.shields[other(seat)] or ()
            found.update({slot: Lock.SHIELD for slot in covered if self.needs_hammer(seat, slot, face)})
        if (gap := self.gap) is not None and not self._completes(seat, gap, face):
            found[gap] = Lock.EMPTY_CORNER
        return found

    @property
    def gap(self) -> int | None:
        side = min(self.sides, key=lambda each: each.count(None))  # one of them may be hidden
        return side.index(None) if None in side else None

    def legal_pushes(self) -> list[tuple[int, int]]:
        """Lists each (slot, face) that the locks leave to the player who holds the cube."""
        if self.held is None:
            return []
        locked = self.locks(self.turn)
        only_to_win = {self.gap, *(() if self.hammers(self.turn) else self.shields[other(self.turn)] or ())}
        return [
            (slot, face)
            for slot in SLOTS
            if slot not in locked
            for face in FACES
            if slot not in only_to_win or self._completes(self.turn, slot, face)
        ]

    def _completes(self, seat: int, slot: int, face: int | None) -> bool:
        if self.held is None or seat != self.turn:
            return False
        characters = self.held if face is None else (self.held[face],)
        return any(completes_line(self.sides[seat], slot, character) for character in characters)
