"""JSON files in the per-user folder: versioned, replaced whole, and never a reason to stop playing."""

import codecs
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.storage.merge import merged

FORMAT = 1
_DRAFTS_KEPT = 600  # seconds after which a half-written draft belongs to no running copy

Value = TypeVar("Value")

# Waiting for the disk would hold up a frame. One thread keeps the saves in order, and ends after the last.
_writer = ThreadPoolExecutor(1, "saving")


class _Envelope(msgspec.Struct):
    format: int
    data: msgspec.Raw = msgspec.Raw(b"null")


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
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problems: list[Problem] = []
        self._known: dict[str, Any] = {}  # what this copy last read or wrote, as plain JSON values
        self._unsaved: dict[str, bytes] = {}
        self._untouchable: set[str] = set()
        self._sweep_drafts()

    def load(self, name: str, kind: type[Value]) -> Value | None:
        flush()
        value: Value | None = self._read(name, kind)
        self._known[name] = msgspec.json.decode(msgspec.json.encode(value))
        return value

    def save(self, name: str, value: object) -> None:
        """Returns at once. What another running copy has saved in the meantime is kept too."""
        self._unsaved[name] = msgspec.json.encode(value)
        _writer.submit(self._write, name)

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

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
        path = self._path(name)
        try:
            cause = f"it is damaged ({fault})" if path.stat().st_size else "it is empty"
            aside = next(p for n in count(1) if not os.path.lexists(p := self._path(f"{name}.damaged-{n}")))
            path.rename(aside)
        except OSError:
            self._leave(name, f"it is damaged ({fault})")
        else:
            self._tell(Problem(f"{path} was set aside as {aside.name}, because {cause}."))

    def _write(self, name: str) -> None:
        if (latest := self._unsaved.pop(name, None)) is None:  # an earlier turn of the writer took it
            return
        ours, path = msgspec.json.decode(latest), self._path(name)
        theirs = None if name in self._untouchable else self._read(name, Any)
        if name in self._untouchable:
            return
        data = merged(self._known.get(name), ours, theirs)
        try:
            _replace(path, msgspec.json.encode({"format": FORMAT, "data": data}))
        except OSError as error:
            self._tell(Problem(f"Nothing can be saved just now: {error.strerror}", saving=True))
        else:
            self._known[name] = ours

    def _tell(self, problem: Problem) -> None:
        if problem not in self.problems:
            self.problems.append(problem)

    def _sweep_drafts(self) -> None:
        with suppress(OSError):
            for draft in self.folder.glob("*.json.*.draft"):
                if time.time() - draft.stat().st_mtime > _DRAFTS_KEPT:
                    draft.unlink()


def _replace(path: Path, content: bytes) -> None:
    """Whenever the power goes, the file is either the old one or the new one."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    with suppress(OSError):  # Windows cannot open a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _rename(draft: Path, path: Path) -> None:
    """Windows refuses for as long as a virus scanner or another copy has the file open."""
    for pause in (0.02, 0.1):
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(path)
