"""Reads the tables that `tools/make_tables.py` writes when the package is built."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

TABLES = Path(__file__).with_name("judge") / "_tables"

_Value = TypeVar("_Value")
_START = 3  # keys that share this many first letters share a row


class MissingTable(RuntimeError):
    """A checkout has no tables until they are made."""


def read_table(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except FileNotFoundError:
        raise MissingTable(
            f"The word table {path} has not been made. Run `python -m tools.make_tables`, or install again."
        ) from None


def packed(entries: Mapping[str, object]) -> dict[str, str]:
    """The rows for a `Packed`. No key or value may hold a tab or a line break."""
    rows: dict[str, list[str]] = defaultdict(list)
    for key, value in entries.items():
        rows[key[:_START]].append(f"\n{key}\t{value}")
    return {start: "".join(row) + "\n" for start, row in rows.items()}


class Packed(Mapping[str, _Value]):
    """A mapping searched in a few long strings: far quicker to load than a dict, and far smaller."""

    def __init__(self, rows: Mapping[str, str], parse: Callable[[str], _Value]) -> None:
        self._rows, self._parse = rows, parse

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and f"\n{key}\t" in self._rows.get(key[:_START], "") and "\t" not in key

    def __getitem__(self, key: str) -> _Value:
        row = self._rows.get(key[:_START], "")
        if "\t" in key or (found := row.find(f"\n{key}\t")) < 0:
            raise KeyError(key)
        start = found + len(key) + 2
        return self._parse(row[start : row.index("\n", start)])

    def __iter__(self) -> Iterator[str]:
        return (line.partition("\t")[0] for row in self._rows.values() for line in row.split("\n")[1:-1])

    def __len__(self) -> int:
        return sum(row.count("\t") for row in self._rows.values())
