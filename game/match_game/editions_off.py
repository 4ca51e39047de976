"""Which editions the family has switched off. Any other is on, so a new deck starts on."""

from collections.abc import Iterable

from game.storage.store import Store

_NAME = "editions-off"


def storable(key: str) -> str:
    """A file's name may hold bytes that are not text, which JSON cannot."""
    return key.encode("utf-8", "backslashreplace").decode()


class SwitchedOff:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._keys = set(store.load_texts(_NAME))

    def __contains__(self, key: str) -> bool:
        return storable(key) in self._keys

    def change(self, *, on: Iterable[str] = (), off: Iterable[str] = ()) -> None:
        """A deck that is not named keeps its setting, even while its file is away."""
        keys = (self._keys | set(map(storable, off))) - set(map(storable, on))
        if keys != self._keys:
            self._keys = keys
            self._store.save_texts(_NAME, sorted(keys))
