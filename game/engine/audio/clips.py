"""The recorded lines. A clip is found by its words, so a changed line never plays a stale clip."""

import hashlib
import re
from functools import cached_property
from pathlib import Path

import msgspec

from game.resources.packed_folder import PackedFolder

INDEX = "clips.json"  # each line's length in seconds


def clip_name(line: str) -> str:
    gist = "-".join(re.findall("[a-z]+", line.lower()))[-28:].strip("-")
    return f"{gist}-{hashlib.sha256(line.encode('utf-8', 'replace')).hexdigest()[:8]}.opus"


class Clips:
    def __init__(self, folder: Path) -> None:
        self._folder = PackedFolder(folder)

    @cached_property
    def seconds(self) -> dict[str, float]:
        return msgspec.json.decode(self._folder.read(INDEX), type=dict[str, float])

    def read(self, line: str) -> bytes:
        return self._folder.read(clip_name(line))
