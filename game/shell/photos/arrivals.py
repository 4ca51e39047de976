"""Photographs that are dropped on the window, on any screen."""

from contextlib import suppress
from pathlib import Path

from game import background
from game.resources import album
from game.resources.photo_files import may_hold_photos
from game.resources.photos import album_square, prune_cache
from game.resources.pictures import Fault
from game.shell.couch import Couch
from game.shell.photos.album_screen import AlbumScreen
from game.shell.photos.importing import Importing


def add_photo(couch: Couch, path: Path) -> None:
    """Takes a picture or a folder. The album opens over whatever is on."""
    couch.shared(Importing).take_dropped(path)
    if not any(isinstance(screen, AlbumScreen) for screen in couch.screens):
        couch.app.stack.push(AlbumScreen(couch, unasked=True))


def start(couch: Couch) -> None:
    """Call it after the games have started. They still get each dropped file that is no picture or folder."""
    to_games = couch.app.on_drop
    couch.app.on_drop = lambda path: add_photo(couch, path) if may_hold_photos(path) else to_games(path)
    couch.each_frame.append(couch.shared(Importing).update)
    background.loading.submit(_read_ahead, album.on_cubes())
    if not couch.store.read_only:
        background.family_files.submit(prune_cache)
        background.photographs.submit(album.sweep_leftovers)  # this queue also adds, so nothing is half done


def _read_ahead(pictures: tuple[str, ...]) -> None:
    for picture in pictures:
        with suppress(Fault):  # it is drawn as a stand-in
            album_square(picture)
