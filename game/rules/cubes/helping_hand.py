"""Four steps of help for the weaker of two players."""

from dataclasses import dataclass

from game.rules.cubes.board import HAMMERS
from game.rules.cubes.grid import SEATS, other

LIT_SLOTS = 3
_BEST_LIT = (0, 1, LIT_SLOTS, LIT_SLOTS)  # by step
_HAMMERS = (HAMMERS, HAMMERS, HAMMERS, (4, 0))  # by step: the helped player's, and the other's
STEPS = range(len(_HAMMERS))
OWN_STEPS = STEPS[:-1]  # a side shares its hammers, so no team-mate has the step that changes them
LITTLE_ONES_STEP = 2


@dataclass(frozen=True, slots=True)
class HelpingHand:
    seat: int = 0
    step: int = 0

    def __post_init__(self) -> None:
        if self.seat not in SEATS or self.step not in STEPS:
            raise ValueError(f"There is no helping hand at step {self.step!r} for seat {self.seat!r}.")

    @property
    def hammers(self) -> tuple[int, int]:
        """They are in the order of the seats."""
        helped, rest = _HAMMERS[self.step]
        return (rest, helped) if self.seat else (helped, rest)

    def best_lit(self, seat: int) -> int:
        """Returns how many of that seat's lit slots are the best there are. With none, no slot is lit."""
        return _BEST_LIT[self.step] if seat == self.seat else 0

    def towards(self, seat: int) -> "HelpingHand":
        """Takes one step in that seat's favour: more help for them, or less for the other player."""
        if self.step and self.seat == other(seat):
            return HelpingHand(self.seat, self.step - 1) if self.step > 1 else HelpingHand()
        return HelpingHand(seat, min(self.step + 1, STEPS[-1]))


HANDS = (
    *(HelpingHand(0, step) for step in reversed(STEPS)),
    *(HelpingHand(1, step) for step in STEPS[1:]),
)
"""From the most help for seat 0 to the most for seat 1."""
