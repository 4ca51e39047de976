"""Photographs on their way into the album. They go on arriving whichever screen is on top."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from game import background
from game.resources import album, photo_files
from game.resources.album import MOST_PHOTOS, Photo
from game.resources.photo_files import AlbumFull, Sent
from game.resources.pictures import Fault
from game.storage.store import Store
from game.ui.surface_cache import drop_pictures_of
from game.ui.words import counted

Source = Path | Sent


def _sources(source: Source) -> list[Source | Fault]:
    if isinstance(source, Path) and photo_files.is_folder(source):
        return [*photo_files.pictures_in(source)]
    return [source]


def _draw_again(picture: str) -> None:
    """On the TV and on phones."""
    drop_pictures_of(picture)
    album.revise(picture)


class Importing:
    """One for the whole program: `couch.shared(Importing)`. It also saves each change to the album."""

    def __init__(self, store: Store) -> None:
        self.done = self.total = 0
        self.added: list[str] = []  # for the album screen to take
        self.came_from: dict[Path, str] = {}
        self._faults: list[str] = []
        self._left_out = 0
        self._waiting: list[Source] = []
        self._replies = background.Replies()
        self._saves = background.Replies()
        self._copying = False
        album.photos()  # read here, before two threads can both ask for it

    @property
    def busy(self) -> bool:
        return self._replies.waiting

    def take(self, source: Source) -> None:
        """A picture or a folder."""
        if not self.busy:
            self.done = self.total = 0
        self.total += 1
        self._replies.expect(background.photographs.submit(_sources, source), self._found)

    def stop(self) -> None:
        """The one that is being copied still arrives."""
        self.total -= len(self._waiting)
        self._waiting.clear()

    def take_faults(self) -> list[str]:
        faults, self._faults = self._faults, []
        if self._left_out:
            full = f"The game keeps {MOST_PHOTOS} photographs, so there was no room for "
            faults.append(full + f"{counted(self._left_out, 'picture')}. Remove some first")
            self._left_out = 0
        return faults

    def change(self, photo: Photo) -> None:
        before = album.find_photo(photo.picture)
        if before:
            album.hold(photo)
            self._save(album.write_note if photo.crop == before.crop else photo_files.cut_again, photo)

    def remove(self, photo: Photo) -> None:
        album.forget(photo.picture)
        _draw_again(photo.picture)
        self._save(lambda photo: album.delete_files(photo.picture), photo)

    def update(self, dt: float) -> None:
        self._replies.deliver()
        self._saves.deliver()

    def _found(self, listing: Future[list[Source | Fault]]) -> None:
        found = listing.result()
        sources = [each for each in found if not isinstance(each, Fault)]
        self._faults += (str(each) for each in found if isinstance(each, Fault))
        self.total += len(sources) - 1
        self._waiting += sources
        self._copy_next()

    def _copy_next(self) -> None:
        if self._waiting and not self._copying:
            self._copying, source = True, self._waiting.pop(0)
            copying = background.photographs.submit(photo_files.add, source)
            self._replies.expect(copying, lambda copied: self._copied(source, copied))

    def _copied(self, source: Source, copied: Future[Photo]) -> None:
        self._copying = False
        self.done += 1
        try:
            picture = copied.result().picture
        except AlbumFull:
            self._left_out += 1 + len(self._waiting)
            self.stop()
        except Fault as fault:
            self._faults.append(str(fault))
        else:
            _draw_again(picture)  # its stand-in, if it was removed once
            self.added.append(picture)
            if isinstance(source, Path):
                self.came_from[source] = picture
        self._copy_next()

    def _save(self, write: Callable[[Photo], None], photo: Photo) -> None:
        def saved(writing: Future[None]) -> None:
            _draw_again(photo.picture)
            try:
                writing.result()
            except (OSError, Fault) as error:
                cause = error.strerror if isinstance(error, OSError) else error
                self._faults.append(f"A change cannot be saved in {album.folder()} ({cause})")

        self._saves.expect(background.saving.submit(write, photo), saved)
