"""Photographs on their way into the album. They go on arriving whichever screen is on top."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from game import background
from game.resources import album, photo_files
from game.resources.album import MOST_ON_CUBES, MOST_PHOTOS, Photo
from game.resources.photo_files import AlbumFull, Sent
from game.resources.pictures import Fault
from game.storage.store import Store
from game.ui.surface_cache import drop_pictures_of
from game.ui.words import counted


def _pictures_at(path: Path) -> list[Path | Fault]:
    return photo_files.pictures_in(path) if photo_files.is_folder(path) else [path]


def _draw_again(picture: str) -> None:
    """The TV and the phones forget what they have made of this picture."""
    drop_pictures_of(picture)
    album.revise(picture)


class Importing:
    """The program has one, which is `couch.shared(Importing)`. It also saves each change to the album."""

    def __init__(self, store: Store) -> None:
        self.done = self.total = 0
        self.added: list[str] = []  # for the album screen to take
        self.came_from: dict[Path, str] = {}
        self._faults: list[str] = []
        self._left_out = 0
        self._waiting: list[Path] = []
        self._dropped: list[Path] = []  # found, and not yet agreed to
        self._searches = 0
        self._batch = 0
        self._batch_of: dict[str, int | str] = {}  # a number for files, and the sender for a phone's
        self._replies = background.Replies()
        self._saves = background.Replies()
        self._copying = False
        self._unsaved: set[str] = set()  # the pictures whose last change the disk refused
        store.other_retries.append(self._retry_failed_saves)
        album.photos()  # read here, before two threads can both ask for it

    @property
    def busy(self) -> bool:
        return self._replies.waiting

    def take(self, paths: list[Path]) -> None:
        """Adds pictures that somebody has chosen."""
        self._begin(len(paths))
        self._waiting += paths
        self._copy_next()

    def take_dropped(self, path: Path) -> None:
        """Adds a picture or a folder. A drop of more than the cubes hold waits in `take_large_drop`."""
        self._begin(0)
        self._searches += 1
        self._replies.expect(background.photographs.submit(_pictures_at, path), self._found)

    def take_large_drop(self) -> list[Path]:
        """Returns the pictures that the player must be asked about, once nothing is busy."""
        dropped, self._dropped = self._dropped, []
        return dropped

    def receive(self, sent: Sent, sender: str, tell: Callable[[str], object]) -> None:
        """Its sender is told the fault, or "", so the TV has nothing to put in anybody's way."""

        def copied(copying: Future[Photo]) -> None:
            try:
                self._note_added(copying.result(), sender, before)
            except AlbumFull:
                tell(f"There is no room for “{sent.name}”. The game keeps {MOST_PHOTOS} photographs.")
            except Fault as fault:
                tell(f"{fault}.")
            else:
                tell("")
            self.done += 1

        self._begin(1)
        before = album.photos()
        self._replies.expect(background.photographs.submit(photo_files.add, sent), copied)

    def stop(self) -> None:
        """The one that is being copied still arrives."""
        self.total -= len(self._waiting)
        self._waiting.clear()

    def came_with(self, picture: str) -> list[Photo]:
        """Returns those of the same drop, choice or phone, itself included, until the program ends."""
        batch = self._batch_of.get(picture)
        return [each for each in album.photos() if batch and self._batch_of.get(each.picture) == batch]

    def take_faults(self) -> list[str]:
        faults, self._faults = self._faults, []
        if self._left_out:
            left_out = counted(self._left_out, "picture")
            faults.append(
                f"The game keeps {MOST_PHOTOS} photographs, so there was no room for {left_out}. "
                "Remove some first"
            )
            self._left_out = 0
        return faults

    def change(self, photo: Photo) -> None:
        before = album.find_photo(photo.picture)
        if before:
            album.hold(photo)
            note_is_enough = photo.crop == before.crop and photo.picture not in self._unsaved
            write = album.write_note if note_is_enough else photo_files.cut_again
            self._save(photo.picture, partial(write, photo))

    def remove(self, photo: Photo) -> None:
        album.forget(photo.picture)
        _draw_again(photo.picture)
        self._save(photo.picture, partial(album.delete_files, photo.picture))

    def update(self, dt: float) -> None:
        self._replies.deliver()
        self._saves.deliver()

    def _begin(self, count: int) -> None:
        if not self.busy:
            self.done = self.total = 0
            self._batch += 1
        self.total += count

    def _found(self, listing: Future[list[Path | Fault]]) -> None:
        found = listing.result()
        self._faults += (str(each) for each in found if isinstance(each, Fault))
        self._dropped += (each for each in found if isinstance(each, Path))
        self._searches -= 1
        if not self._searches and len(self._dropped) <= MOST_ON_CUBES:
            self.take(self._dropped)
            self._dropped = []

    def _copy_next(self) -> None:
        if self._waiting and not self._copying:
            self._copying, path = True, self._waiting.pop(0)
            copied = partial(self._copied, path, album.photos())
            self._replies.expect(background.photographs.submit(photo_files.add, path), copied)

    def _copied(self, path: Path, before: tuple[Photo, ...], copied: Future[Photo]) -> None:
        self._copying = False
        self.done += 1
        try:
            photo = copied.result()
        except AlbumFull:
            self._left_out += 1 + len(self._waiting)
            self.stop()
        except Fault as fault:
            self._faults.append(str(fault))
        else:
            self._note_added(photo, self._batch, before)
            self.came_from[path] = photo.picture
        self._copy_next()

    def _note_added(self, photo: Photo, batch: int | str, before: tuple[Photo, ...]) -> None:
        _draw_again(photo.picture)  # its stand-in, if it was removed once
        self.added.append(photo.picture)
        if photo not in before:  # or undoing the batch would take one that the album already had
            self._batch_of[photo.picture] = batch

    def _retry_failed_saves(self) -> None:
        for picture in self._unsaved:
            if photo := album.find_photo(picture):
                self._save(picture, partial(photo_files.cut_again, photo))
            else:
                self._save(picture, partial(album.delete_files, picture))

    def _save(self, picture: str, write: Callable[[], None]) -> None:
        def saved(writing: Future[None]) -> None:
            _draw_again(picture)
            try:
                writing.result()
            except (OSError, Fault) as error:
                if picture not in self._unsaved:
                    cause = error.strerror if isinstance(error, OSError) else error
                    self._faults.append(f"A change cannot be saved in {album.folder()} ({cause})")
                self._unsaved.add(picture)
            else:
                self._unsaved.discard(picture)

        self._saves.expect(background.saving.submit(write), saved)
