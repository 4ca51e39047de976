"""JSON files in the per-user folder: versioned, replaced whole, and never a reason to stop playing.

Waiting for the disk would hold up a frame. So a save is noted in a journal at once, a thread then replaces
the file and drops the journal, and a journal that outlived its program is finished at the next load.
"""

import codecs
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.storage import disk

FORMAT = 1

Value = TypeVar("Value")

# One thread keeps the saves in order, and ends after the last.
_writer = ThreadPoolExecutor(1, "saving")


class _Envelope(msgspec.Struct):
    format: int
    data: msgspec.Raw = msgspec.Raw(b"null")


class _Entry(msgspec.Struct):
    """A line of a journal."""

    format: int
    data: msgspec.Raw


class _Newer(Exception):
    pass


@dataclass(frozen=True)
class Problem:
    """For the player to be told."""

    words: str
    saving: bool = False


def flush() -> None:
    """Returns once every save so far is on the disk, or has failed."""
    _writer.submit(int).result()


class Store:
    def __init__(self, folder: Path, *, read_only: bool = False) -> None:
        """Only the copy that is playing may change the folder. Any other, such as a demo, reads it."""
        self.folder = folder
        self._read_only = read_only
        self.problems: list[Problem] = []
        self._unsaved: dict[str, bytes] = {}
        self._untouchable: set[str] = set()
        self._journalling = threading.Lock()
        if not read_only:
            disk.sweep_drafts(folder)

    def load(self, name: str, kind: type[Value]) -> Value | None:
        flush()
        if not self._read_only:
            self._recover(name)
        value: Value | None = self._read(name, kind)
        return value

    def load_entries(
        self, name: str, kind: type[Value], check: Callable[[Value], object]
    ) -> dict[str, Value]:
        """An entry that is damaged, or for which `check` raises ValueError, is set aside by itself."""
        stored = self.load(name, dict[str, msgspec.Raw]) or {}
        entries = {}
        for key, raw in stored.items():
            try:
                check(entry := msgspec.json.decode(raw, type=kind))
            except (ValueError, RecursionError) as error:
                self._set_entry_aside(name, {key: raw}, str(error))
            else:
                entries[key] = entry
        if len(entries) < len(stored):
            self.save(name, entries)
        return entries

    def save(self, name: str, value: object) -> None:
        """Returns at once."""
        if self._read_only or name in self._untouchable:
            return
        data = msgspec.json.encode(value)
        entry = _Entry(FORMAT, msgspec.Raw(data))
        with self._journalling, suppress(OSError):  # the writer will meet the same fault, and tell of it
            self._unsaved[name] = data
            disk.append_line(self._journal(name), msgspec.json.encode(entry))
        _writer.submit(self._write, name)

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def _journal(self, name: str) -> Path:
        return self.folder / f"{name}.journal"

    def _recover(self, name: str) -> None:
        try:
            lines = self._journal(name).read_bytes().split(b"\n")
        except OSError:
            return
        for line in reversed(lines):
            with suppress(ValueError, RecursionError):  # cut short
                entry = msgspec.json.decode(line, type=_Entry)
                if entry.format <= FORMAT:
                    self._read(name, Any)  # a newer or damaged file must not be written over
                    self._unsaved[name] = bytes(entry.data)
                    self._write(name)
                return

    def _read(self, name: str, kind: Any) -> Any:
        path = self._path(name)
        try:
            envelope = msgspec.json.decode(path.read_bytes().removeprefix(codecs.BOM_UTF8), type=_Envelope)
            if envelope.format > FORMAT:
                raise _Newer
            return msgspec.json.decode(envelope.data, type=kind)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except _Newer:
            self._leave(name, "it is from a newer Couch Match")
        except OSError as error:
            self._leave(name, f"it cannot be read ({error.strerror})")
        except (ValueError, RecursionError) as error:
            self._set_aside(name, str(error))
        return None

    def _leave(self, name: str, cause: str) -> None:
        self._untouchable.add(name)
        self._tell(Problem(f"{self._path(name)} was left as it is and is not used, because {cause}."))

    def _set_aside(self, name: str, fault: str) -> None:
        if self._read_only:
            return
        path, aside = self._path(name), self._aside(name)
        try:
            cause = f"it is damaged ({fault})" if path.stat().st_size else "it is empty"
            path.rename(aside)
        except OSError:
            self._leave(name, f"it is damaged ({fault})")
        else:
            self._tell(Problem(f"{path} was set aside as {aside.name}, because {cause}."))

    def _set_entry_aside(self, name: str, entry: object, fault: str) -> None:
        if self._read_only:
            return
        aside = self._aside(name)
        try:
            disk.replace_whole(aside, msgspec.json.encode({"format": FORMAT, "data": entry}))
        except OSError:
            self._leave(name, f"part of it is damaged ({fault})")
        else:
            self._tell(Problem(f"One entry of {self._path(name)} was set aside as {aside.name}: {fault}."))

    def _aside(self, name: str) -> Path:
        return next(p for n in count(1) if not os.path.lexists(p := self._path(f"{name}.damaged-{n}")))

    def _write(self, name: str) -> None:
        if (latest := self._unsaved.pop(name, None)) is None:  # an earlier turn of the writer took it
            return
        if name in self._untouchable:
            self._drop_journal(name)
            return
        try:
            disk.replace_whole(
                self._path(name), msgspec.json.encode({"format": FORMAT, "data": msgspec.Raw(latest)})
            )
        except OSError as error:
            self._tell(Problem(f"Nothing can be saved just now: {error.strerror}", saving=True))
        else:
            self._drop_journal(name)

    def _drop_journal(self, name: str) -> None:
        with self._journalling, suppress(OSError):
            if name not in self._unsaved:
                self._journal(name).unlink()

    def _tell(self, problem: Problem) -> None:
        if problem not in self.problems:
            self.problems.append(problem)
