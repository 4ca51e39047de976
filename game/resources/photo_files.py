"""The slow work of the album: finding photographs, and making their small copies. Originals are only read."""

import hashlib
import io
import os
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import pygame

from game.paths import home
from game.resources import album
from game.resources.album import LONGEST_NAME, MOST_ON_CUBES, MOST_PHOTOS, Photo
from game.resources.crop import Crop
from game.resources.images import check_file, check_length, named_faults, open_image, surface_of
from game.resources.photos import EDGE
from game.resources.pictures import Fault
from game.storage.disk import replace_whole

LONGEST_SIDE = 1600
MOST_LISTED = 20_000  # names in one folder
MOST_FOLDERS = 200  # searched inside one that was dropped
READABLE = (".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".webp", ".heic", ".heif", ".hif")
# These are taken too, so that they are refused as pictures and not as decks.
_OTHER = (".avif", ".bmp", ".gif", ".tif", ".tiff", ".svg", ".jxl", ".psd", ".dng", ".cr2", ".nef", ".arw")
_TILED = (".tmx", ".tsx")  # the pictures beside these are scenery
_NO_NAME = re.compile(r"\b(image|img|photo|picture|download|unnamed|untitled|screenshot|fullsize)", re.I)


class AlbumFull(Fault):
    pass


@dataclass(frozen=True)
class Sent:
    """A picture from a phone."""

    name: str
    content: bytes


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - unlike Path.is_dir, it never raises


def may_hold_photos(path: Path) -> bool:
    return path.suffix.lower() in READABLE + _OTHER or is_folder(path)


def list_folder(folder: Path, suffixes: tuple[str, ...] = READABLE) -> tuple[list[Path], list[Path]]:
    """Lists its folders by name, and its pictures with the newest first. Raises `Fault`."""
    with named_faults(f"The folder “{folder.name}”"), os.scandir(folder) as listing:
        entries = list(islice(listing, MOST_LISTED + 1))
        if len(entries) > MOST_LISTED:
            raise Fault(f"holds more than {MOST_LISTED:,} files")
    folders, pictures = [], []
    for entry in sorted(entries, key=lambda entry: entry.name.casefold()):
        try:
            if entry.name.startswith("."):
                continue
            if entry.is_dir():
                folders.append(folder / entry.name)
            elif entry.name.lower().endswith(suffixes):
                pictures.append((entry.stat().st_mtime, folder / entry.name))
        except OSError:  # a link to nowhere
            continue
    return folders, [path for _, path in sorted(pictures, key=lambda each: -each[0])]


def pictures_in(top: Path) -> list[Path | Fault]:
    """Lists a folder's pictures by name, then those of the folders inside it."""
    found: list[Path | Fault] = []
    folders = [top]
    for folder in islice(folders, MOST_FOLDERS):
        try:
            inside, pictures = list_folder(folder, READABLE + _OTHER + _TILED)
        except Fault as fault:
            found.append(fault)
            continue
        if any(path.suffix.lower() in _TILED for path in pictures):
            advice = f"To play it, move it into {home() / 'stages'}"
            found.append(Fault(f"The folder “{folder.name}” holds a stage, and not photographs. {advice}"))
        else:
            folders += (each for each in inside if not each.is_symlink())
            found += sorted(pictures)
    if len(folders) > MOST_FOLDERS:
        found.append(Fault(f"Only the first {MOST_FOLDERS} folders in “{top.name}” were searched"))
    return found or [Fault(f"The folder “{top.name}” has no JPEG, PNG, WebP or HEIC pictures")]


def add(source: Path | Sent) -> Photo:
    """One that is in the album already is left as it is. Raises `Fault`, which names the file."""
    from game.resources import imaging

    with named_faults(f"“{source.name}”"):
        if isinstance(source, Path):
            check_file(source)
        content = source.read_bytes() if isinstance(source, Path) else source.content
        check_length(len(content))
    # By its content, so that a deck or a player finds it again if it is removed and added back.
    picture = album.PREFIX + hashlib.sha256(content).hexdigest()[:12]
    known, others = album.find_photo(picture), album.photos()
    if known and album.copy_file(picture).exists():
        return known
    if not known and len(others) >= MOST_PHOTOS:
        raise AlbumFull
    file = io.BytesIO(content)
    opening = (
        imaging.opened(file) if isinstance(source, Path) else imaging.opened_from_phone(file, LONGEST_SIDE)
    )
    with named_faults(f"“{source.name}”"), opening as opened:
        small = imaging.small_and_upright(opened, LONGEST_SIDE)
    place = max((photo.place for photo in others), default=0) + 1
    photo = known or Photo(picture, name_in(source.name), place, len(album.on_cubes()) < MOST_ON_CUBES)
    try:
        replace_whole(album.copy_file(picture), imaging.as_webp(small))
        album.write_note(photo)
        replace_whole(album.square_file(picture), imaging.as_webp(imaging.cut(small, photo.crop, EDGE)))
    except OSError as error:
        with suppress(OSError):
            album.delete_files(picture)
        raise Fault(f"“{source.name}” cannot be saved in {album.folder()} ({error.strerror})") from error
    album.hold(photo)
    return photo


def name_in(file_name: str) -> str:
    """Grandma.jpg is of Grandma, and IMG_0042.jpg of nobody."""
    name = unicodedata.normalize("NFC", file_name.rpartition(".")[0]).replace("_", " ").strip()
    if len(name) > LONGEST_NAME or not re.sub("[ '-]", "", name).isalpha() or _NO_NAME.search(name):
        return ""
    return name.title() if name.islower() else name


def cut_again(photo: Photo) -> None:
    """Saves a new framing."""
    from game.resources import imaging

    with open_image(album.copy_file(photo.picture)) as opened:
        square = imaging.as_webp(imaging.cut(opened, photo.crop, EDGE))
    replace_whole(album.square_file(photo.picture), square)
    album.write_note(photo)


def whole(picture: str, room: tuple[int, int]) -> tuple[pygame.Surface, pygame.Surface]:
    """Returns the album's copy, and the same fitted into `room`."""
    with open_image(album.copy_file(picture)) as opened:
        copy = surface_of(opened.convert("RGBA"))
    fitted = copy.get_rect().fit((0, 0), room)
    return copy, pygame.transform.smoothscale(copy, (max(1, fitted.width), max(1, fitted.height)))


def thumbnail(path: Path, edge: int) -> pygame.Surface:
    """Makes a small square of a picture, and saves nothing."""
    from game.resources import imaging

    with open_image(path) as opened:
        return surface_of(imaging.cut(imaging.small_and_upright(opened, 2 * edge), Crop(), edge))
