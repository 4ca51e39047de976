"""Gives back the pictures of scenes that have closed.

A scene and its parts refer to one another, so only Python's collector frees them, and it counts objects
and not megabytes. It is run when the scene changes, and is quick once the word lists are out of its sight.
"""

import ctypes
import gc
import sys
from collections.abc import Iterator
from functools import cache

# The settings of glibc's mallopt, by number.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8


@cache
def _glibc() -> ctypes.CDLL | None:
    return (
        ctypes.CDLL(None) if sys.platform == "linux" and hasattr(ctypes.CDLL(None), "malloc_trim") else None
    )


def hand_back_large_blocks() -> None:
    """Left alone, glibc keeps for each thread as much as that thread has ever used: 100 MB in an evening."""
    if library := _glibc():
        for setting in ((_MMAP_THRESHOLD, 2_000_000), (_TRIM_THRESHOLD, 8_000_000), (_ARENA_MAX, 1)):
            library.mallopt(*setting)


def make_room() -> None:
    """Hands back the gaps that small pictures have left, which are of no use to a large one."""
    if library := _glibc():
        library.malloc_trim(0)


@cache
def settle_code(part: str) -> None:
    """The modules stay for good, so no collection need look through them. It acts once for each part."""
    gc.freeze()


@cache
def settle() -> None:
    """Whatever is in use by now stays for good."""
    gc.collect()
    gc.freeze()


def tidying() -> Iterator[None]:
    """Each step is enough for one frame."""
    if settle.cache_info().currsize:  # until then it would take a whole frame
        gc.collect()
        yield
        make_room()
