"""Where one player, or two together, may go."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.cubes.journey.progress import Journeys, Progress
from game.cubes.journey.stops import GATES, PUZZLE_STOPS, STOPS, SURPRISE, Kind, Stop
from game.cubes.rivals import MEDALS
from game.party.family import Family
from game.party.players import Member

MOST_TRAVELLERS = 2


@dataclass(frozen=True)
class Travellers:
    """Two can go wherever either could, so one who is ahead can take the other along."""

    progress: tuple[Progress, ...]
    medals: frozenset[str] = frozenset()  # the keys of those that either holds

    @staticmethod
    def of(members: Sequence[Member], journeys: Journeys, family: Family) -> "Travellers":
        ids = [member.player.id for member in members]
        medals = frozenset(key for id in ids for key in family.of(id).medals)
        return Travellers(tuple(map(journeys.of, ids)), medals)

    def stands_open(self, stop: Stop) -> bool:
        return stop.kind is Kind.GATE and MEDALS[stop.land].key in self.medals

    def stars_at(self, stop: Stop) -> int:
        """These are the stars that both have, so that the map shows what either has still to win."""
        return min(each.stars_at(stop) for each in self.progress)

    @property
    def level(self) -> int:
        return min(each.level for each in self.progress)

    @property
    def start(self) -> Stop:
        """They set out from where the one who is behind has got to."""
        return min(self._got_to)

    @cached_property
    def furthest(self) -> Stop:
        """The surprises come with the last puzzle, whether or not the last rival is beaten."""
        furthest = max(self._got_to)
        return SURPRISE if furthest == GATES[-1] else furthest

    def after(self, stop: Stop) -> Stop:
        """Returns the next stop. They walk straight through a gate that stands open."""
        return next((each for each in STOPS[stop.index + 1 :] if not self.stands_open(each)), SURPRISE)

    @cached_property
    def _got_to(self) -> list[Stop]:
        solved = ([stop for stop in PUZZLE_STOPS if each.stars_at(stop)] for each in self.progress)
        return [self.after(stops[-1]) if stops else STOPS[0] for stops in solved]
