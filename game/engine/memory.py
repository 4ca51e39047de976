"""Gives back the pictures of scenes that have closed.

A scene and its parts refer to one another, so only Python's collector frees them, and it counts objects
and not megabytes. It is run when the scene changes, and is quick once the word lists are out of its sight.
"""

import gc
import threading
from functools import cache

_settled = threading.Event()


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
