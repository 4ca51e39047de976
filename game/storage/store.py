"""Stored values, read one entry at a time.

An entry that this version does not know is kept as it is and written back. One that is damaged is set aside
by itself.
"""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.storage.codec import field_names
from game.storage.files import Files

Value = TypeVar("Value")


class UnknownEntry(Exception):
    """Raised by a reader for an entry that may be sound, but belongs to another version."""


def as_a(kind: type[Value]) -> Callable[[str, Any], Value]:
    """Makes a reader for entries that are all of one kind."""
    return lambda key, stored: msgspec.convert(stored, kind, str_keys=True)


class Store:
    def __init__(self, folder: Path, *, read_only: bool = False) -> None:
        """Only the copy that is playing may change the folder. Any other, such as a demo, reads it."""
        self.folder = folder
        self.read_only = read_only
        self._files = Files(folder, read_only)
        self.problems = self._files.problems
        self.other_retries: list[Callable[[], None]] = []  # for what saves its own files in the folder
        self._unknown: dict[str, dict[str, Any]] = {}
        self._unknown_fields: dict[str, dict[str, dict[str, Any]]] = {}  # of entries that were read

    def load(self, name: str, read: Callable[[str, Any], Value]) -> dict[str, Value]:
        """`read` is given each key and its JSON value. It raises ValueError for one that is damaged."""
        entries: dict[str, Value] = {}
        unknown = self._unknown[name] = {}
        unknown_fields = self._unknown_fields[name] = {}
        damaged, faults = {}, []
        for key, stored in self._files.read(name, dict).items():
            try:
                entries[key] = read(key, stored)
            except UnknownEntry:
                unknown[key] = stored
            except ValueError as error:
                damaged[key] = stored
                faults.append(f"{key}: {error}")
            else:
                if extra := _fields_not_in(entries[key], stored):
                    unknown_fields[key] = extra
        if damaged:
            self._files.set_entries_aside(name, damaged, faults)
            self.save(name, entries)
        return entries

    def save(self, name: str, entries: Mapping[str, object]) -> None:
        data = self._unknown.get(name, {}) | dict(entries)
        for key, extra in self._unknown_fields.get(name, {}).items():
            if key in entries:
                data[key] = extra | msgspec.to_builtins(entries[key])
        self._files.write(name, data)

    def load_fields(self, name: str, kind: type[Value]) -> Value:
        """Loads a dataclass, each of whose fields is an entry. Save it with `vars`."""
        known = vars(kind())

        def read(key: str, stored: Any) -> Any:
            if key not in known:
                raise UnknownEntry
            return getattr(msgspec.convert({key: stored}, kind), key)

        return kind(**self.load(name, read))

    def load_texts(self, name: str) -> list[str]:
        stored = self._files.read(name, list)
        texts = [each for each in stored if isinstance(each, str)]
        if damaged := [each for each in stored if not isinstance(each, str)]:
            self._files.set_entries_aside(name, damaged, ["an entry is not text"])
            self.save_texts(name, texts)
        return texts

    def save_texts(self, name: str, texts: Iterable[str]) -> None:
        self._files.write(name, list(texts))

    def retry_failed_saves(self) -> None:
        self._files.retry_failed_saves()
        for retry in self.other_retries:
            retry()


def _fields_not_in(entry: Any, stored: Any) -> dict[str, Any]:
    known = field_names(entry)
    return {key: value for key, value in stored.items() if key not in known} if known else {}
