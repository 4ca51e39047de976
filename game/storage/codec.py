"""Reading a game's state from stored JSON, with no guess at what is missing."""

from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec

Value = TypeVar("Value")


def read_whole(stored: Any, kind: type[Value]) -> Value:
    """Raises ValueError if a field is absent: its default could silently make another game of it."""
    value = msgspec.convert(stored, kind, str_keys=True)
    for path in _absent(msgspec.to_builtins(value, str_keys=True), stored, "$"):
        raise ValueError(f"{path} is missing")
    return value


def _absent(whole: Any, stored: Any, path: str) -> Iterator[str]:
    if isinstance(whole, dict):
        for key, part in whole.items():
            yield from _absent(part, stored[key], f"{path}.{key}") if key in stored else [f"{path}.{key}"]
    elif isinstance(whole, list | tuple):
        for index, (part, stored_part) in enumerate(zip(whole, stored, strict=True)):
            yield from _absent(part, stored_part, f"{path}[{index}]")
