"""The best score that each pair, or each player of the Panel game, has made."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, convert

from game.match_game.flow import Mode
from game.party.family import Family
from game.party.players import Member, is_guest
from game.storage.store import Store


def _key(mode: Mode, members: Sequence[Member]) -> str:
    return " ".join([mode.value, *sorted(member.player.id for member in members)])


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._best: dict[str, int] = store.load(
            "records", lambda key, it: convert(it, Annotated[int, Meta(ge=0)])
        )

    def best(self, mode: Mode, members: Sequence[Member]) -> int | None:
        return self._best.get(_key(mode, members))

    def note(self, mode: Mode, members: Sequence[Member], score: int) -> None:
        """No record is kept if the computer holds a seat now. A player who has come back still earns one."""
        if all(member.device for member in members) and score > (self.best(mode, members) or 0):
            self._best[_key(mode, members)] = score
            self._save()

    def follow(self, family: Family) -> None:
        """Where a merge leaves two scores for the same players, the better stands."""
        best: dict[str, int] = {}
        for key, score in self._best.items():
            mode, *ids = key.split(" ")
            now = set(filter(None, map(family.successor, ids)))
            if len(now) == len(ids):
                key = " ".join([mode, *sorted(now)])
                best[key] = max(score, best.get(key, 0))
        if best != self._best:
            self._best = best
            self._save()

    def _save(self) -> None:
        lasting = {key: score for key, score in self._best.items() if not any(map(is_guest, key.split()))}
        self._store.save("records", lasting)
