"""The JSON files of the per-user folder: versioned, replaced whole, and never a reason to stop playing."""

import codecs
import os
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game import background
from game.storage import disk
from game.storage.upgrades import FORMAT, last_in_journal, upgraded


class _Envelope(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]
    data: Any = None


@dataclass(frozen=True)
class Problem:
    """Something that went wrong with a file, in words for the player."""

    words: str
    saving: bool = False


def flush() -> None:
    """Returns once every save so far is on the disk, or has failed."""
    background.saving.finish()


class Files:
    def __init__(self, folder: Path, read_only: bool) -> None:
        self.problems: list[Problem] = []
        self._folder = folder
        self._read_only = read_only
        self._untouchable: set[str] = set()
        self._writing: dict[str, tuple[bytes, Future[bool]]] = {}
        if not read_only:
            flush()
            disk.sweep_drafts(folder)

    def read(self, name: str, shape: type[dict[str, Any]] | type[list[Any]]) -> Any:
        """The file's data in the present format. It is empty if the file is missing or of no use."""
        flush()
        data = self._read_file(name, shape)
        with suppress(OSError):
            noted = upgraded(name, last_in_journal(self._journal(name).read_bytes()), 1)
            if isinstance(noted, shape) and name not in self._untouchable:
                self.write(name, data := noted)
        return data

    def write(self, name: str, data: object) -> None:
        """Leaves the wait for the disk to the background. A file is never more than one save behind."""
        if self._read_only or name in self._untouchable:
            return
        content = _enveloped(data)
        if name in self._writing:
            last, written = self._writing[name]
            if last == content and (not written.done() or written.result()):
                return
            written.result()
        self._submit(name, content)

    def retry_failed_saves(self) -> None:
        """Each file whose last save failed is written again, in the background."""
        for name, (content, written) in list(self._writing.items()):
            if written.done() and not written.result():
                self._submit(name, content)

    def _submit(self, name: str, content: bytes) -> None:
        self._writing[name] = content, background.saving.submit(self._replace, name, content)

    def set_entries_aside(self, name: str, entries: object, faults: list[str]) -> None:
        if self._read_only:
            return
        aside, cause = self._free_name_aside(name), f"it is damaged ({'; '.join(faults[:3])})"
        try:
            disk.replace_whole(aside, _enveloped(entries))
        except OSError:
            self._leave_untouched(name, f"part of {cause}")
        else:
            self._tell(Problem(f"Part of {self._path(name)} was set aside as {aside.name}, because {cause}."))

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"

    def _journal(self, name: str) -> Path:
        return self._folder / f"{name}.journal"

    def _free_name_aside(self, name: str) -> Path:
        return next(p for n in count(1) if not os.path.lexists(p := self._path(f"{name}.damaged-{n}")))

    def _read_file(self, name: str, shape: Any) -> Any:
        try:
            content = self._path(name).read_bytes().removeprefix(codecs.BOM_UTF8)
            stored = msgspec.json.decode(content, type=_Envelope)
            if stored.format <= FORMAT:
                return msgspec.convert(upgraded(name, stored.data, stored.format), shape)
            self._leave_untouched(name, "it is from a newer Couch Match")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._leave_untouched(name, f"it cannot be read ({error.strerror})")
        except (ValueError, RecursionError) as error:
            self._set_aside(name, f"it is damaged ({error})" if content else "it is empty")
        return shape()

    def _leave_untouched(self, name: str, cause: str) -> None:
        self._untouchable.add(name)
        self._tell(Problem(f"{self._path(name)} was left as it is and is not used, because {cause}."))

    def _set_aside(self, name: str, cause: str) -> None:
        if self._read_only:
            return
        path, aside = self._path(name), self._free_name_aside(name)
        try:
            path.rename(aside)
        except OSError:
            self._leave_untouched(name, cause)
        else:
            self._tell(Problem(f"{path} was set aside as {aside.name}, because {cause}."))

    def _replace(self, name: str, content: bytes) -> bool:
        try:
            disk.replace_whole(self._path(name), content)
            self._journal(name).unlink(missing_ok=True)
        except OSError as error:
            self._tell(Problem(f"Nothing can be saved just now: {error.strerror}", saving=True))
            return False
        return True

    def _tell(self, problem: Problem) -> None:
        if problem not in self.problems:
            self.problems.append(problem)


def _enveloped(data: object) -> bytes:
    return msgspec.json.encode({"format": FORMAT, "data": data})
