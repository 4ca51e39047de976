"""What a game of Top Trumps Match is at any moment."""

from dataclasses import dataclass
from enum import Enum

from game.rules import cubes
from game.rules.cubes import HouseRules, Match, Result

SECONDS_TO_CALL = 4.0


@dataclass(frozen=True)
class Options:
    """`starter` opens the first match. `target` and `open_cards` matter only in a tournament."""

    tournament: bool = False
    target: int = 5
    starter: int = 0
    rulebook: bool = False
    little_ones: tuple[bool, bool] = (False, False)
    open_cards: bool = False

    def __post_init__(self) -> None:
        if self.target not in cubes.TOURNAMENT_TARGETS:
            raise ValueError(f"A tournament goes to 5 or 6 points, not {self.target!r}.")
        if self.starter not in cubes.SEATS:
            raise ValueError(f"The starter is seat 0 or 1, not {self.starter!r}.")

    @property
    def house(self) -> HouseRules:
        return cubes.RULEBOOK if self.rulebook else HouseRules(little_ones=self.little_ones)

    @property
    def cards_face_up(self) -> bool:
        return self.tournament and (self.open_cards or any(self.house.little_ones))

    @property
    def secret_cards(self) -> bool:
        """Whether each player knows their own cards and no others."""
        return self.tournament and not self.cards_face_up

    @property
    def points_to_win(self) -> int:
        return self.target if self.tournament else 1


class Phase(Enum):
    OPENING = "opening"
    PUSHING = "pushing"
    CALLING = "calling"
    SCORED = "scored"
    REMIX = "remix"
    OVER = "over"


@dataclass(frozen=True)
class State:
    options: Options
    seed: int
    match: Match
    phase: Phase = Phase.OPENING
    deals: int = 1
    scores: tuple[int, int] = (0, 0)
    call_seconds_left: float = SECONDS_TO_CALL
    result: Result | None = None
    earlier: tuple[Match, ...] = ()  # before each of the last few pushes, for undo

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat in cubes.SEATS if self.scores[seat] >= self.options.points_to_win)

    @property
    def to_act(self) -> int | None:
        """The seat that opens, pushes or calls now."""
        if self.phase is Phase.CALLING and self.match.line:
            return self.match.line.seat
        return self.match.turn if self.phase in (Phase.OPENING, Phase.PUSHING) else None
