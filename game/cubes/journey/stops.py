"""The stops of the journey, in order. Each rival has a land of ten puzzles, and is the gate out of it."""

from dataclasses import dataclass
from enum import Enum, auto

from game.cubes.rivals import RIVALS

PUZZLES_IN_A_LAND = 10
LANDS = range(len(RIVALS))


class Kind(Enum):
    PUZZLE = auto()
    GATE = auto()
    SURPRISE = auto()  # the last stop, which deals a new puzzle each time


@dataclass(frozen=True, order=True)
class Stop:
    """Stops compare by how far along they are."""

    index: int
    land: int
    kind: Kind
    puzzle: int = 0  # its place in the list of puzzles, if it is one

    @property
    def title(self) -> str:
        if self.kind is Kind.PUZZLE:
            return f"Puzzle {self.puzzle + 1}"
        return RIVALS[self.land].player.name if self.kind is Kind.GATE else "Surprise!"


def _laid_out() -> tuple[Stop, ...]:
    stops: list[Stop] = []
    for land in LANDS:
        for puzzle in range(land * PUZZLES_IN_A_LAND, (land + 1) * PUZZLES_IN_A_LAND):
            stops.append(Stop(len(stops), land, Kind.PUZZLE, puzzle))
        stops.append(Stop(len(stops), land, Kind.GATE))
    return *stops, Stop(len(stops), LANDS[-1], Kind.SURPRISE)


STOPS = _laid_out()
STOPS_IN = tuple(tuple(stop for stop in STOPS if stop.land == land) for land in LANDS)
PUZZLE_STOPS = tuple(stop for stop in STOPS if stop.kind is Kind.PUZZLE)
GATES = tuple(stop for stop in STOPS if stop.kind is Kind.GATE)
SURPRISE = STOPS[-1]
