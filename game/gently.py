"""Long work in a background thread, done so that frames keep coming."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from game.frames import give_way

_Item = TypeVar("_Item")
_STRETCH = 0.0005


def gently(items: Iterable[_Item]) -> Iterator[_Item]:
    """The items, with the interpreter's lock handed back every half millisecond."""
    rested = time.perf_counter()
    for item in items:
        yield item
        if time.perf_counter() - rested > _STRETCH:
            give_way()
            rested = time.perf_counter()
