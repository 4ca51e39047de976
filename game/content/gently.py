"""Long work in a background thread, done so that frames keep coming."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

_Item = TypeVar("_Item")
_STRETCH = 0.001


def gently(items: Iterable[_Item]) -> Iterator[_Item]:
    """The items, with the interpreter's lock handed back every millisecond."""
    rested = time.perf_counter()
    for item in items:
        yield item
        if time.perf_counter() - rested > _STRETCH:
            time.sleep(0.0001)
            rested = time.perf_counter()
