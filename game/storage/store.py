"""JSON files in the per-user folder: versioned, replaced whole, and never a reason to stop playing."""

import os
from pathlib import Path
from typing import TypeVar

import msgspec

FORMAT = 1

Value = TypeVar("Value")


class _Envelope(msgspec.Struct):
    format: int
    data: msgspec.Raw = msgspec.Raw(b"null")


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problems: list[str] = []  # for the player to be told
        self._untouchable: set[str] = set()

    def load(self, name: str, kind: type[Value]) -> Value | None:
        path = self.folder / f"{name}.json"
        try:
            envelope = msgspec.json.decode(path.read_bytes(), type=_Envelope)
            if envelope.format <= FORMAT:
                return msgspec.json.decode(envelope.data, type=kind)
            cause = "it is from a newer Couch Match"
        except FileNotFoundError:
            return None
        except (OSError, ValueError) as error:
            cause = str(error)
        self._untouchable.add(name)
        self.problems.append(f"{path} was left as it is, because it cannot be used: {cause}.")
        return None

    def save(self, name: str, value: object) -> None:
        if name in self._untouchable:
            return
        path = self.folder / f"{name}.json"
        draft = path.with_suffix(f".{os.getpid()}.tmp")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(msgspec.json.encode({"format": FORMAT, "data": value}))
            draft.replace(path)
        except OSError as error:
            self.problems.append(f"{path} could not be saved: {error.strerror}.")
