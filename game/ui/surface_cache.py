"""A cache for pictures that is bounded by their bytes, since one may be a thousand times another."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

import pygame

_Args = ParamSpec("_Args")
_OVERHEAD = 1000  # bytes that even the smallest picture costs, with its key
_RECENT = 0.25  # of a cache: enough for the screen on show

_shrinkers: list[Callable[[float], None]] = []
_forgetters: list[Callable[[str], None]] = []


def _bytes(image: pygame.Surface) -> int:
    return 4 * image.width * image.height + _OVERHEAD


def drop_old_pictures() -> None:
    """Leaves only the most recently used in every cache, to make room for something large."""
    for shrink in _shrinkers:
        shrink(_RECENT)


def drop_pictures_of(name: str) -> None:
    """From every cache, whatever was made from arguments that hold this name, however deeply."""
    for forget in _forgetters:
        forget(name)


def cached_surfaces(
    megabytes: float,
) -> Callable[[Callable[_Args, pygame.Surface]], Callable[_Args, pygame.Surface]]:
    """As `lru_cache`. For the main thread only."""

    def decorate(make: Callable[_Args, pygame.Surface]) -> Callable[_Args, pygame.Surface]:
        kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        used = 0

        def shrink(share: float) -> None:
            nonlocal used
            while used > share * megabytes * 1e6 and len(kept) > 1:
                used -= _bytes(kept.popitem(last=False)[1])

        def forget(name: str) -> None:
            nonlocal used
            for key in [key for key in kept if name in repr(key)]:
                used -= _bytes(kept.pop(key))

        @wraps(make)
        def get(*args: _Args.args, **named: _Args.kwargs) -> pygame.Surface:
            nonlocal used
            key = (args, *named.items()) if named else args
            if (image := kept.get(key)) is not None:
                kept.move_to_end(key)
                return image
            image = kept[key] = make(*args, **named)
            used += _bytes(image)
            shrink(1)
            return image

        _shrinkers.append(shrink)
        _forgetters.append(forget)
        return get

    return decorate
