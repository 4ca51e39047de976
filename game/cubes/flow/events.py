"""What an action brought about, for a scene to show."""

from dataclasses import dataclass

from game.rules.cubes.grid import Cube, Placed
from game.rules.cubes.match import Line
from game.rules.cubes.scoring import Outcome


@dataclass(frozen=True)
class Dealt:
    starter: int


@dataclass(frozen=True)
class Opened:
    seat: int
    slot: int
    fallen: Placed


@dataclass(frozen=True)
class Pushed:
    """`fallen` is the old cube as it lay in the slot, or None when the empty corner was filled."""

    seat: int
    slot: int
    face: int
    cube: Cube
    fallen: Placed | None


@dataclass(frozen=True)
class CardsChosen:
    seat: int


@dataclass(frozen=True)
class HammerSpent:
    """It comes before the push that it pays for."""

    seat: int
    slot: int


@dataclass(frozen=True)
class Shielded:
    """This seat had no shield, and now has."""

    seat: int


@dataclass(frozen=True)
class LineMade:
    line: Line


@dataclass(frozen=True)
class Called:
    seat: int


@dataclass(frozen=True)
class Scored:
    outcome: Outcome
    scorer: int
    points: int


@dataclass(frozen=True)
class Remix:
    pass


@dataclass(frozen=True)
class Won:
    seat: int


@dataclass(frozen=True)
class Undone:
    seat: int


Event = (
    CardsChosen
    | HammerSpent
    | Shielded
    | Undone
    | Dealt
    | Opened
    | Pushed
    | LineMade
    | Called
    | Scored
    | Remix
    | Won
)
