"""All that a person in one seat can know."""

from dataclasses import dataclass

from game.rules.cubes.board import Board, Lock
from game.rules.cubes.dealing import Offers
from game.rules.cubes.match import Cards


@dataclass(frozen=True, slots=True)
class View:
    """`cards` is by seat, with None for a pair that this seat has not seen."""

    seat: int
    board: Board
    cards: tuple[Cards | None, Cards | None]
    scores: tuple[int, int]
    target: int
    offers: Offers | None = None

    @property
    def locks(self) -> dict[int, Lock]:
        return self.board.locks(self.seat)
