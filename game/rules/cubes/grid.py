"""Cubes, slots and lines.

A slot is row * 5 + column as seat 0 sees it, for both sides of the grid. Only `mirror` and `as_seen_by`
speak in a seat's own left and right.
"""

from dataclasses import dataclass
from functools import lru_cache

SIZE = 5
SLOTS = range(SIZE * SIZE)
FACES = range(6)
CHARACTERS = range(15)
SEATS = (0, 1)

Cube = tuple[int, ...]
"""Six different characters. Faces 0 and 1, 2 and 3, 4 and 5 are opposite."""

Side = tuple[int | None, ...]
"""The character that each slot shows to one player; None is the empty corner."""

LINES: tuple[tuple[int, ...], ...] = (
    *(tuple(SLOTS[row * SIZE : (row + 1) * SIZE]) for row in range(SIZE)),
    *(tuple(SLOTS[column::SIZE]) for column in range(SIZE)),
    (0, 6, 12, 18, 24),
    (4, 8, 12, 16, 20),
)
LINES_THROUGH = tuple(tuple(line for line in LINES if slot in line) for slot in SLOTS)


def other(seat: int) -> int:
    return 1 - seat


def opposite(face: int) -> int:
    return face ^ 1


def mirror(slot: int, seat: int) -> int:
    """Returns where `seat` sees a slot. It is its own inverse, so it also turns a cursor into a slot."""
    row, column = divmod(slot, SIZE)
    return row * SIZE + (SIZE - 1 - column if seat else column)


def as_seen_by(side: Side, seat: int) -> Side:
    return tuple(side[mirror(place, seat)] for place in SLOTS)


@dataclass(frozen=True, slots=True)
class Placed:
    """A cube in the grid; `front` is the index of the face that looks at seat 0."""

    cube: Cube
    front: int = 0

    def face_towards(self, seat: int) -> int:
        return opposite(self.front) if seat else self.front

    def shows(self, seat: int) -> int:
        return self.cube[self.face_towards(seat)]


@dataclass(frozen=True, slots=True)
class Run:
    """Three or more of one character in a row, column or diagonal. They need not touch."""

    character: int
    slots: tuple[int, ...]
    line: tuple[int, ...]


@lru_cache(maxsize=64)  # each frame asks about the same two sides
def runs_on(side: Side, at_least: int = 3) -> tuple[Run, ...]:
    found = []
    for line in LINES:
        shown = [side[slot] for slot in line]
        # Three or more out of five always include one of the first three.
        for character in shown[:3]:
            if character is not None and shown.count(character) >= at_least:
                found.append(Run(character, tuple(slot for slot in line if side[slot] == character), line))
                break
    return tuple(found)


def alike(side: Side, slot: int, character: int) -> list[int]:
    """Counts, for each line through `slot`, how many would show `character` once that slot does."""
    return [1 + sum(side[each] == character for each in line if each != slot) for line in LINES_THROUGH[slot]]


def completes_line(side: Side, slot: int, character: int) -> bool:
    return SIZE in alike(side, slot, character)
