"""What a game of Top Trumps Match is at any moment."""

from dataclasses import dataclass, field, replace
from enum import Enum

from game.rules.cubes.board import HAMMERS, RULEBOOK, HouseRules
from game.rules.cubes.dealing import Offers
from game.rules.cubes.grid import SEATS
from game.rules.cubes.helping_hand import OWN_STEPS, HelpingHand
from game.rules.cubes.match import Match
from game.rules.cubes.scoring import TOURNAMENT_TARGETS, Result
from game.rules.cubes.view import View

SECONDS_TO_CALL = 4.0
HINTS = 3  # for each side, in each match


@dataclass(frozen=True)
class Options:
    """`starter` opens the first match. `target` and the two about cards matter only in a tournament."""

    tournament: bool = False
    target: int = 5
    starter: int = 0
    rulebook: bool = False
    little_ones: tuple[bool, bool] = (False, False)
    open_cards: bool = False
    choose_cards: bool = True
    hammers: tuple[int, int] = HAMMERS  # by seat; the Rulebook and Secret sides leave them out
    helping_hand: HelpingHand = field(default_factory=HelpingHand)
    secret_sides: bool = False
    # With team-mates, each player has a step of their own in place of `helping_hand`, in the line-up's order.
    own_steps: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.target not in TOURNAMENT_TARGETS:
            raise ValueError(f"A tournament goes to 5 or 6 points, not {self.target!r}.")
        if self.starter not in SEATS:
            raise ValueError(f"The starter is seat 0 or 1, not {self.starter!r}.")
        if min(self.hammers) < 0:
            raise ValueError(f"A player has no hammers or more, not {min(self.hammers)!r}.")
        if self.own_steps and (self.players <= len(SEATS) or not set(self.own_steps) <= set(OWN_STEPS)):
            raise ValueError(f"Team-mates cannot have the steps {self.own_steps!r}.")

    @property
    def players(self) -> int:
        return len(self.own_steps) or len(SEATS)

    @property
    def for_two(self) -> "Options":
        """It is the same game for the first player of each side. The one with more help keeps it."""
        if not self.own_steps:
            return self
        seat = max(SEATS, key=self.own_steps.__getitem__)
        return replace(self, own_steps=(), helping_hand=HelpingHand(seat, self.own_steps[seat]))

    @property
    def house(self) -> HouseRules:
        if self.rulebook:
            return RULEBOOK
        return HouseRules(hammers=None if self.secret_sides else self.hammers)

    def helped(self, hand: HelpingHand) -> "Options":
        """Returns the same game with this helping hand and its hammers. The Rulebook has none."""
        return self if self.rulebook else replace(self, helping_hand=hand, hammers=hand.hammers)

    @property
    def cards_face_up(self) -> bool:
        return self.tournament and (self.open_cards or (any(self.little_ones) and not self.rulebook))

    @property
    def secret_cards(self) -> bool:
        """Whether each player knows their own cards and no others."""
        return self.tournament and not self.cards_face_up

    @property
    def cards_are_chosen(self) -> bool:
        return self.secret_cards and self.choose_cards and not self.rulebook

    @property
    def points_to_win(self) -> int:
        return self.target if self.tournament else 1


class Phase(Enum):
    CHOOSING = "choosing"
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
    offers: Offers | None = None
    to_choose: tuple[int, ...] = ()  # the seats that have yet to take a pair
    hints_taken: tuple[int, int] = (0, 0)  # they are not in `match`, so that undo gives none back

    def hints_left(self, seat: int) -> int | None:
        """Returns None in a game that has no hints."""
        return None if self.options.rulebook else HINTS - self.hints_taken[seat]

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat in SEATS if self.scores[seat] >= self.options.points_to_win)

    @property
    def to_act(self) -> int | None:
        """This seat opens, pushes or calls now."""
        if self.phase is Phase.CALLING and self.match.line:
            return self.match.line.seat
        return self.match.turn if self.phase in (Phase.OPENING, Phase.PUSHING) else None


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatView(View):
    """What one seat knows of the match, with how far the game has got."""

    phase: Phase
    deals: int
    corner: int
    to_act: int | None
    to_choose: tuple[int, ...]
    may_undo: tuple[int, ...]  # the seats that have a push to take back
    hints_left: int | None  # None in a game that has no hints
