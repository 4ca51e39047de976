"""Four steps of help for the weaker of two players."""

from dataclasses import dataclass

from game.rules.cubes.board import HAMMERS
from game.rules.cubes.grid import other

_HAMMERS = (HAMMERS, (3, 1), (4, 0), (4, 0))  # by step: the helped player's, and the other's
STEPS = range(len(_HAMMERS))
LITTLE_ONES_STEP = 2
GUIDED_TURNS = 0.4
"""At the last step, the share of turns on which the cursor starts on a good slot."""


@dataclass(frozen=True, slots=True)
class HelpingHand:
    seat: int = 0
    step: int = 0

    @property
    def hammers(self) -> tuple[int, int]:
        """They are in the order of the seats."""
        helped, rest = _HAMMERS[self.step]
        return (rest, helped) if self.seat else (helped, rest)

    @property
    def guided(self) -> int | None:
        return self.seat if self.step == STEPS[-1] else None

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
