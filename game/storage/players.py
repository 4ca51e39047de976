"""What is remembered about each player. A player is known by their avatar."""

from dataclasses import dataclass, replace
from typing import Any

from game.storage.store import Store


@dataclass(frozen=True)
class Profile:
    little_one: bool = False


class Profiles:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._profiles = store.load("players", dict[str, Profile]) or {}

    def of(self, avatar: str) -> Profile:
        return self._profiles.get(avatar, Profile())

    def change(self, avatar: str, **changes: Any) -> None:
        self._profiles[avatar] = replace(self.of(avatar), **changes)
        self._store.save("players", self._profiles)
