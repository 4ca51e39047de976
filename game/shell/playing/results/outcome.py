"""What a game tells the results."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from game.engine.wording import recorded
from game.party.players import Member, Player
from game.ui.painter import Painter
from game.ui.palette import SAFE, Colour

# It paints the game's backdrop, and its host or its rack in BESIDE_PODIUM. It is given the seconds so far.
Venue = Callable[[Painter, float], None]
BESIDE_PODIUM = pygame.Rect(SAFE.left, 284, 420, 432)


@dataclass(frozen=True)
class Standing:
    member: Member
    colour: Colour
    won: bool
    score: str = ""  # "42 chips"
    team: int | None = None  # those who have the same one win and lose together


@dataclass(frozen=True)
class Haul:
    """What a game with no rivals adds to tonight's pile."""

    counts: str  # "star", for "5 stars tonight!"
    pictures: tuple[str, ...]


@dataclass(frozen=True)
class Outcome:
    headline: str
    detail: str
    standings: Sequence[Standing]
    prizes: Sequence[tuple[str, bool]] = ()  # each star or medal that there was to win, and whether it was
    lines: Sequence[str] = ()  # spoken in place of the winners' names
    again: str = recorded("Play again")
    haul: Haul | None = None

    @property
    def winners(self) -> list[str]:
        return [standing.member.player.name for standing in self.standings if standing.won]

    @property
    def people(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.member.device]

    @property
    def players(self) -> list[Player]:
        """It leaves out the computer's."""
        return [standing.member.player for standing in self.people]

    @property
    def beaten(self) -> bool:
        """Whether computer players beat the people, who won nothing."""
        return bool(self.people) and not (self.prizes or any(each.won for each in self.people))

    @property
    def sides(self) -> list[list[Standing]]:
        sides: dict[object, list[Standing]] = {}
        for each in self.standings:
            sides.setdefault(each.member if each.team is None else each.team, []).append(each)
        return list(sides.values())
