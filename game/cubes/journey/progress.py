"""The stars that each player has won on the journey, as they are kept between evenings."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Annotated

from msgspec import Meta

from game.cubes.journey.puzzle_file import journey_puzzles
from game.cubes.journey.stops import PUZZLE_STOPS, Kind, Stop
from game.party.family import Family
from game.party.players import is_guest
from game.rules.puzzles.puzzle import MOST_STARS, PARS
from game.storage.store import Store, as_a

_EASIEST_SURPRISE = 2  # its par

_Stars = Annotated[int, Meta(ge=0, le=MOST_STARS)]


@dataclass(frozen=True)
class Progress:
    stars: Annotated[tuple[_Stars, ...], Meta(max_length=len(PUZZLE_STOPS))] = ()  # the best on each puzzle
    surprise_stars: Annotated[int, Meta(ge=0)] = 0  # in all
    surprise_par: Annotated[int, Meta(ge=0, le=PARS[-1])] = 0  # of the next, or 0 before the first

    def stars_at(self, stop: Stop) -> int:
        return self.stars[stop.puzzle] if stop.kind is Kind.PUZZLE and stop.puzzle < len(self.stars) else 0

    @property
    def total(self) -> int:
        return sum(self.stars) + self.surprise_stars

    @property
    def level(self) -> int:
        """It begins as the highest par at which half of the journey's puzzles were solved in par."""
        won = list(zip_longest((puzzle.par for puzzle in journey_puzzles()), self.stars))
        mastered = (
            par for par in PARS if 2 * won.count((par, MOST_STARS)) >= sum(it == par for it, _ in won)
        )
        return self.surprise_par or max([_EASIEST_SURPRISE, *mastered])

    def after(self, stop: Stop, par: int, stars: int) -> "Progress":
        """Three stars on a surprise make the next a push longer, and one star makes it a push shorter."""
        if stop.kind is Kind.PUZZLE:
            return self.merged_with(Progress((0,) * stop.puzzle + (stars,)))
        level = min(PARS[-1], max(_EASIEST_SURPRISE, par + stars - 2))
        return replace(self, surprise_stars=self.surprise_stars + stars, surprise_par=level)

    def merged_with(self, other: "Progress") -> "Progress":
        return Progress(
            tuple(map(max, zip_longest(self.stars, other.stars, fillvalue=0))),
            self.surprise_stars + other.surprise_stars,
            max(self.surprise_par, other.surprise_par),
        )


class Journeys:
    """A guest's lasts until the game is switched off."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._progress = store.load("journeys", as_a(Progress))

    def of(self, id: str) -> Progress:
        return self._progress.get(id, Progress())

    def note(self, ids: Iterable[str], stop: Stop, par: int, stars: int) -> None:
        self._progress |= {id: self.of(id).after(stop, par, stars) for id in ids}
        self._save()

    def follow(self, family: Family) -> None:
        kept: dict[str, Progress] = {}
        for id, progress in self._progress.items():
            if now := family.successor(id):
                kept[now] = kept.get(now, Progress()).merged_with(progress)
        if kept != self._progress:
            self._progress = kept
            self._save()

    def _save(self) -> None:
        self._store.save("journeys", {id: each for id, each in self._progress.items() if not is_guest(id)})
