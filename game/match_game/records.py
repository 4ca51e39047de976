"""What is kept of the house games for the same players: their best score, and how their shows have gone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, convert

from game.match_game.flow import Mode, ShowRound
from game.party.family import Family
from game.party.players import Member, is_guest
from game.rules.match_game.show import FEWEST_LAMPS, MOST_LAMPS, lamps_after
from game.storage.store import Store, as_a

Value = TypeVar("Value")


@dataclass(frozen=True)
class Series:
    """How the shows of one set of people have gone."""

    lamps: Annotated[int, Meta(ge=FEWEST_LAMPS, le=MOST_LAMPS)] = FEWEST_LAMPS  # that they play for next
    losses: Annotated[int, Meta(ge=0)] = 0  # running, at that number
    last_rounds: tuple[ShowRound, ...] = ()


class _ByPlayers(Generic[Value]):
    """One file, with a value for each way to play and set of players."""

    def __init__(self, store: Store, name: str, read: Callable[[str, Any], Value]) -> None:
        self._store, self._name = store, name
        self._values = store.load(name, read)

    @staticmethod
    def _key(mode: Mode, members: Sequence[Member]) -> str:
        return " ".join([mode.value, *sorted(member.player.id for member in members)])

    def get(self, mode: Mode, members: Sequence[Member]) -> Value | None:
        return self._values.get(self._key(mode, members))

    def keep(self, mode: Mode, members: Sequence[Member], value: Value) -> None:
        """Nothing is kept if the computer holds a seat now. A player who has come back still counts."""
        if all(member.device for member in members):
            self._values[self._key(mode, members)] = value
            self._save()

    def follow(self, family: Family, rank: Callable[[Value], int]) -> None:
        """Where a merge leaves two values for the same players, the one of higher rank stands."""
        values: dict[str, Value] = {}
        for key, value in self._values.items():
            mode, *ids = key.split(" ")
            now = set(filter(None, map(family.successor, ids)))
            if len(now) == len(ids):
                key = " ".join([mode, *sorted(now)])
                values[key] = max(values.get(key, value), value, key=rank)
        if values != self._values:
            self._values = values
            self._save()

    def _save(self) -> None:
        lasting = {key: value for key, value in self._values.items() if not any(map(is_guest, key.split()))}
        self._store.save(self._name, lasting)


class Records:
    def __init__(self, store: Store) -> None:
        self._best = _ByPlayers[int](
            store, "records", lambda key, it: convert(it, Annotated[int, Meta(ge=0)])
        )
        self._series = _ByPlayers(store, "shows", as_a(Series))

    def best(self, mode: Mode, members: Sequence[Member]) -> int | None:
        return self._best.get(mode, members)

    def note(self, mode: Mode, members: Sequence[Member], score: int) -> None:
        if score > (self.best(mode, members) or 0):
            self._best.keep(mode, members, score)

    def series(self, members: Sequence[Member]) -> Series:
        return self._series.get(Mode.SHOW, members) or Series()

    def note_rounds(self, members: Sequence[Member], rounds: tuple[ShowRound, ...]) -> None:
        self._series.keep(Mode.SHOW, members, replace(self.series(members), last_rounds=rounds))

    def note_big_match(self, members: Sequence[Member], won: bool) -> None:
        series = self.series(members)
        lamps, losses = lamps_after(series.lamps, series.losses, won)
        self._series.keep(Mode.SHOW, members, replace(series, lamps=lamps, losses=losses))

    def follow(self, family: Family) -> None:
        self._best.follow(family, rank=int)
        self._series.follow(family, rank=lambda series: series.lamps)
