"""The family's photographs, as the per-user folder holds them. Each is named by a string, "photo:<id>".

A photograph is three files: a small copy, the square cut from it, and a note. Damage costs only that one.
"""

import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path

from game.paths import home
from game.resources.crop import Crop
from game.storage.disk import replace_whole

PREFIX = "photo:"
MOST_PHOTOS = 60
MOST_ON_CUBES = 15
LONGEST_NAME = 10
_PICTURE = re.compile(f"{PREFIX}[0-9A-Za-z_-]{{1,64}}")
_OWN_FILE = re.compile(r"(?P<id>[0-9a-f]{12})\.(json|whole\.webp|square\.webp)(?P<draft>\.\d+\.draft)?")


@dataclass(frozen=True)
class Photo:
    picture: str
    name: str = ""
    place: int = 0  # in the order of adding
    on_cubes: bool = True
    crop: Crop = field(default_factory=Crop)


def is_photo(picture: object) -> bool:
    """Whether it names a photograph, which may since have been removed."""
    return isinstance(picture, str) and _PICTURE.fullmatch(picture) is not None


def photos() -> tuple[Photo, ...]:
    """Lists them with the oldest first."""
    return tuple(sorted(_album(folder()).copy().values(), key=lambda photo: (photo.place, photo.picture)))


def find_photo(picture: str) -> Photo | None:
    return _album(folder()).get(picture)


def on_cubes() -> tuple[str, ...]:
    return tuple(photo.picture for photo in photos() if photo.on_cubes)[:MOST_ON_CUBES]


def folder() -> Path:
    return home() / "photographs"


def copy_file(picture: str) -> Path:
    return _file(picture, "whole.webp")


def square_file(picture: str) -> Path:
    return _file(picture, "square.webp")


def hold(photo: Photo) -> None:
    """Puts it in the album at once, in memory. `write_note` makes that last."""
    _album(folder())[photo.picture] = photo


def forget(picture: str) -> None:
    """Takes it out of the album at once, in memory. `delete_files` makes that last."""
    _album(folder()).pop(picture, None)


def revision(picture: str) -> int:
    """Counts the times that it has been framed again since the program began."""
    return _revisions(folder())[picture]


def revise(picture: str) -> None:
    _revisions(folder())[picture] += 1


def write_note(photo: Photo) -> None:
    note = {"name": photo.name, "place": photo.place, "on_cubes": photo.on_cubes, "crop": asdict(photo.crop)}
    replace_whole(_file(photo.picture, "json"), json.dumps(note).encode())


def delete_files(picture: str) -> None:
    for file in sorted(folder().glob(_file(picture, "*").name)):
        file.unlink(missing_ok=True)


def sweep_leftovers() -> None:
    """Deletes what an interrupted import or removal left. It lacks its square, which is written last."""
    with suppress(OSError):
        for file in list(folder().iterdir()):
            own = _OWN_FILE.fullmatch(file.name)
            if own and (own["draft"] or not square_file(own["id"]).exists()):
                file.unlink()


def _file(picture: str, ending: str) -> Path:
    return folder() / f"{picture.removeprefix(PREFIX)}.{ending}"


@cache
def _revisions(where: Path) -> Counter[str]:
    return Counter()


@cache
def _album(where: Path) -> dict[str, Photo]:
    pictures = []
    with suppress(OSError):
        pictures = [PREFIX + file.name.removesuffix(".square.webp") for file in where.glob("*.square.webp")]
    return {picture: _read_note(picture) for picture in pictures if is_photo(picture)}


def _read_note(picture: str) -> Photo:
    """With its note lost or damaged, a photograph is still there to be named again."""
    try:
        note = json.loads(_file(picture, "json").read_bytes())
        crop = Crop(*(float(note["crop"][part]) for part in ("across", "down", "zoom")))
        return Photo(picture, str(note["name"]), int(note["place"]), bool(note["on_cubes"]), crop)
    except (OSError, ValueError, TypeError, LookupError, OverflowError, RecursionError):
        return Photo(picture)
