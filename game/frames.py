"""Frames come first. Other threads work between them, since only one thread at a time can run Python."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_PATIENCE = 0.02  # seconds, in case the frame is waiting for this very thread

_between = threading.Event()
_between.set()


@contextmanager
def in_frame() -> Iterator[None]:
    _between.clear()
    try:
        yield
    finally:
        _between.set()


def stand_aside() -> None:
    """Call it before waiting for another thread: the rest of this frame is anybody's."""
    if threading.current_thread() is threading.main_thread():
        _between.set()


def give_way() -> None:
    """For a background thread to call about every half millisecond."""
    if threading.current_thread() is not threading.main_thread():
        threading.Event().wait(0.00005)  # a real wait hands over the interpreter at once
        if _between.wait(_PATIENCE) and not _between.is_set():  # that was only the gap before drawing
            _between.wait(_PATIENCE)
