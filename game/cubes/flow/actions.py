"""What can be done in a game."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ChooseCards:
    """`pair` is its place among those that this seat is offered."""

    seat: int
    pair: int


@dataclass(frozen=True)
class TakeHint:
    """It is taken by the side that holds the cube."""


@dataclass(frozen=True)
class Open:
    seat: int


@dataclass(frozen=True)
class Push:
    """`face` is the index, in the held cube, of the face turned towards the pusher."""

    seat: int
    slot: int
    face: int


@dataclass(frozen=True)
class CallMatch:
    seat: int


@dataclass(frozen=True)
class Tick:
    seconds: float


@dataclass(frozen=True)
class NextMatch:
    pass


@dataclass(frozen=True)
class Undo:
    """Takes back this seat's last push, and the opponent's if one came after it."""

    seat: int


Action = ChooseCards | TakeHint | Open | Push | Undo | CallMatch | Tick | NextMatch
