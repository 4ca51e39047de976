"""SDL's mapping lines, which say what a joystick's numbered buttons, hats and axes are."""

import codecs
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from game.engine import sdl

FILE_NAME = "gamecontrollerdb.txt"
SET_UP = "Couch Match set-up"  # the name in a line that the set-up screen made

_PLATFORM = {"win32": "windows", "darwin": "mac os x"}.get(sys.platform, "linux")
_LARGEST = 8_000_000  # bytes; the community's whole list is under a tenth of this
_GUID = re.compile(r"[0-9a-fA-F]{32}|xinput")
_SOURCE = re.compile(r"[+-]?a\d{1,3}~?|b\d{1,3}|h\d\.\d{1,2}")
_NOTES = ("platform", "crc", "hint", "sdk>=", "sdk<=", "type", "face")
_WAYS_TO_MOVE = (
    {"dpup", "dpdown", "dpleft", "dpright"},
    {"leftx", "lefty"},
    {"-leftx", "+leftx", "-lefty", "+lefty"},
)


def _parts(line: str) -> tuple[str, str, dict[str, str]]:
    guid, name, *rest = [part.strip() for part in f"{line},".split(",")]
    pairs = (part.partition(":") for part in rest)
    return guid, name, {key.strip(): value.strip() for key, _, value in pairs if value.strip()}


def _playable(guid: str, fields: Mapping[str, str]) -> bool:
    """SDL takes almost any line, and a broken one would replace its own good one."""
    return (
        _GUID.fullmatch(guid) is not None
        and all(key in _NOTES or _SOURCE.fullmatch(source) for key, source in fields.items())
        and {"a", "b"} <= fields.keys()
        and any(way <= fields.keys() for way in _WAYS_TO_MOVE)
    )


def line_of(guid: str, name: str, fields: Mapping[str, str]) -> str:
    return ",".join([guid, name, *(f"{key}:{source}" for key, source in fields.items()), ""])


def add_if_playable(line: str) -> bool:
    """Gives SDL the line, if a pad could be played with it."""
    guid, name, fields = _parts(line.replace("\0", ""))
    return _playable(guid, fields) and sdl.add_mapping(line_of(guid, name, fields))


def _decode(data: bytes) -> str:
    """All that matters in a line is ASCII, so UTF-16 and UTF-32 need only lose their marks and zeros."""
    for mark in (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        data = data.replace(mark, b"")
    text = data.replace(b"\0", b"").decode(errors="replace")
    if text.startswith("{\\rtf"):  # TextEdit's default
        return re.sub(r"\\[a-z]+-?\d* ?|[\\{}]", "\n", text)
    return text


def read_users_file(folder: Path) -> str | None:
    """Teaches SDL every usable line. Returns what to tell the player if the file was no use."""
    try:
        # Notepad adds a second ".txt" where extensions are hidden.
        names = (FILE_NAME, f"{FILE_NAME}.txt", f"{FILE_NAME}.rtf")
        paths = sorted(path for path in folder.iterdir() if path.name.lower() in names)
    except OSError:
        return None
    added = 0
    for path in paths:
        try:
            if not path.is_file():
                return f"{FILE_NAME} is not a file"
            with path.open("rb") as file:
                lines = _decode(file.read(_LARGEST)).splitlines()
        except OSError as error:
            return f"{FILE_NAME} cannot be read: {error.strerror}"
        for line in lines:
            line = line.strip().strip('"')
            if _parts(line)[2].get("platform", _PLATFORM).lower() == _PLATFORM:
                added += add_if_playable(line)
    return f"{FILE_NAME} has no usable line for this computer" if paths and not added else None
