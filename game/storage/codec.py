"""Reading a game's state from stored JSON, with no guess at what is missing."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

import msgspec

Value = TypeVar("Value")


def read_whole(stored: Any, kind: type[Value]) -> Value:
    """Raises ValueError if a field is absent: its default could silently make another game of it."""
    value = msgspec.convert(stored, kind, str_keys=True)
    for path in _absent(value, stored, "$"):
        raise ValueError(f"{path} is missing")
    return value


def _absent(value: Any, stored: Any, path: str) -> Iterator[str]:
    if isinstance(value, tuple):
        for index, (part, stored_part) in enumerate(zip(value, stored, strict=True)):
            yield from _absent(part, stored_part, f"{path}[{index}]")
    for name in field_names(value):
        if name in stored:
            yield from _absent(getattr(value, name), stored[name], f"{path}.{name}")
        else:
            yield f"{path}.{name}"


def field_names(value: object) -> Iterable[str]:
    """Lists the fields of a dataclass or a Struct. Anything else has none."""
    return getattr(value, "__dataclass_fields__", None) or getattr(value, "__struct_fields__", ())
