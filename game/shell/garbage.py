"""Frees the pictures of screens that have closed.

A screen and its parts refer to one another, so only Python's collector frees them. It counts objects and not
megabytes, so left alone it might not run all evening.
"""

import gc
from functools import cache

_COLLECT_EVERY = 30.0  # seconds


@cache  # only once for each part, since a screen that is open just then is never freed
def keep_for_good(part: str) -> None:
    """Looking through all the code and the word lists would take the collector several frames."""
    gc.freeze()


class Garbage:
    def __init__(self) -> None:
        self._uncollected = 0.0  # seconds

    def collect_now_and_then(self, dt: float) -> None:
        self._uncollected += dt
        if self._uncollected > _COLLECT_EVERY:
            self._uncollected = 0.0
            gc.collect()
