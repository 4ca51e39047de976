"""What was chosen on each game's set-up screen when that game was last started."""

from collections.abc import Callable, Mapping
from copy import copy
from functools import cached_property
from typing import Any, TypeVar

from game.storage.store import Store, UnknownEntry, as_a

Value = TypeVar("Value")


class Choices:
    def __init__(self, store: Store, kinds: Mapping[str, Callable[[], type]]) -> None:
        """`kinds` gives each game's dataclass, by the game's key."""
        self._store = store
        self._kinds = kinds

    def last(self, kind: type[Value]) -> Value:
        """Returns a copy of the last choices, which may be changed, or else the defaults."""
        return next((copy(each) for each in self._entries.values() if isinstance(each, kind)), kind())

    def keep(self, choices: object) -> None:
        key = next(key for key, kind in self._kinds.items() if isinstance(choices, kind()))
        self._entries[key] = copy(choices)
        self._store.save("choices", self._entries)

    @cached_property
    def _entries(self) -> dict[str, object]:
        return self._store.load("choices", self._read)

    def _read(self, key: str, stored: Any) -> object:
        if key not in self._kinds:
            raise UnknownEntry
        return as_a(self._kinds[key]())(key, stored)
