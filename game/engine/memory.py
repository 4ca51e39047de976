"""Gives back the pictures of scenes that have closed.

A scene and its parts refer to one another, so only Python's collector frees them, and it counts objects
and not megabytes. It is run when the scene changes, and is quick once the word lists are out of its sight.
"""

import ctypes
import gc
import sys
import threading
from contextlib import suppress
from functools import cache

# The settings of glibc's mallopt, by number.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8

_settled = threading.Event()


def hand_back_large_blocks() -> None:
    """Left alone, glibc keeps for each thread as much as that thread has ever used: 100 MB in an evening."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):  # another C library
            for setting in ((_MMAP_THRESHOLD, 2_000_000), (_TRIM_THRESHOLD, 8_000_000), (_ARENA_MAX, 1)):
                ctypes.CDLL(None).mallopt(*setting)


@cache
def settle_code() -> None:
    """The modules stay for good, so no collection need look through them."""
    gc.freeze()


def settle() -> None:
    """Whatever is loaded by now stays for good."""
    if not _settled.is_set():
        gc.freeze()
        _settled.set()


def tidy() -> None:
    if _settled.is_set():
        gc.collect()
