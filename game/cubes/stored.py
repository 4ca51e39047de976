"""What Top Trumps Match keeps between starts."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import Enum
from typing import Annotated

from msgspec import Meta

from game.cubes import flow
from game.cubes.rivals import RIVALS
from game.party.saved_games import Position
from game.rules.errors import require
from game.ui.words import counted


class Blocking(Enum):
    """What keeps two players from blocking each other for ever."""

    HAMMERS = "hammers"
    SECRET_SIDES = "secret sides"


class CubePosition(Position, frozen=True, tag="cubes"):
    stage: str
    state: flow.State
    rival: int | None = None  # a place among the rivals
    photos: tuple[str, ...] = ()
    page: str = ""  # of the sticker album, whose pictures are on the cubes

    def check(self, seats: int) -> None:
        require(seats == self.state.options.players, "the players do not fit the game")
        flow.check(self.state)
        if self.rival is not None:
            require(self.rival in range(len(RIVALS)), "there is no such rival")
            options = replace(self.state.options, own_steps=())
            require(
                options == RIVALS[self.rival].options(options.little_ones[0]), "the rules are not the rival's"
            )

    def shows_a_move_by(self, seats: Collection[int]) -> bool:
        """The starter pushes out the corner, and the other player makes the first push."""
        match = self.state.match
        opened = match.held is not None and flow.next_up(self.state, match.starter) in seats
        return opened or match.pushes > 0 or self.state.deals > 1

    @property
    def score(self) -> str:
        """A single game has no score until it is over."""
        if self.state.options.tournament:
            return f"{counted(self.state.scores[0], 'star')} to {self.state.scores[1]}"
        return f"{counted(self.state.match.pushes, 'cube')} pushed"


@dataclass
class CubeChoices:
    stage: str = ""
    target: Annotated[int, Meta(ge=5, le=6)] | None = None
    rulebook: bool = False
    open_cards: bool = False
    blocking: Blocking = Blocking.HAMMERS
    journey_for: tuple[int, ...] = (1,)  # the numbers of people for whom the journey is chosen
    photos_off: tuple[str, ...] = ()  # those that were on the cubes when photographs were switched off
    page: str = ""  # of the sticker album; photographs that are switched on come before it
    pages_offered: tuple[str, ...] = ()
