"""One copy plays at a time, since each would save over the other and both would hear the pads."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from game.storage.files import flush


class AlreadyPlaying(Exception):
    """Another copy has the per-user folder."""


@contextmanager
def only_copy(folder: Path) -> Iterator[None]:
    """The system holds the lock, and lets go of it however the program ends."""
    with ExitStack() as held:
        with suppress(OSError):  # a folder that cannot be written to has no saves to lose
            try:
                held.enter_context(FileLock(folder / "playing.lock", blocking=False))
            except Timeout:
                raise AlreadyPlaying("Couch Match is already open. Look for its window.") from None
        held.callback(flush)
        yield
