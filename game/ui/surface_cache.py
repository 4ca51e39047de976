"""A cache for pictures that is bounded by their bytes, since one may be a thousand times another."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec
from weakref import WeakKeyDictionary

import pygame
from pygame.typing import Point

_Args = ParamSpec("_Args")
_OVERHEAD = 1000  # bytes that even the smallest picture costs, with its key

_packed: WeakKeyDictionary[pygame.Surface, pygame.Surface] = WeakKeyDictionary()
_forgetters: list[Callable[[str], None]] = []


def _bytes(image: pygame.Surface) -> int:
    return 4 * image.width * image.height + _OVERHEAD


def blit_kept(onto: pygame.Surface, image: pygame.Surface, topleft: Point) -> None:
    """Draws a picture that is kept and never changes, twice as quickly, from a copy packed into runs.

    SDL would pack it again for each new surface that it is drawn on, so only the screen gets the copy.
    """
    if onto is not pygame.display.get_surface():
        onto.blit(image, topleft)
        return
    if (packed := _packed.get(image)) is None:
        packed = _packed[image] = image.copy()
        packed.set_alpha(255, pygame.RLEACCEL)
    onto.blit(packed, topleft)


def drop_pictures_of(name: str) -> None:
    """Every cache drops what it made from arguments that hold this name, however deeply."""
    for forget in _forgetters:
        forget(name)


def cached_surfaces(
    megabytes: float,
) -> Callable[[Callable[_Args, pygame.Surface]], Callable[_Args, pygame.Surface]]:
    """Works as `lru_cache` does. Only the main thread may call what it decorates."""

    def decorate(make: Callable[_Args, pygame.Surface]) -> Callable[_Args, pygame.Surface]:
        kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        used = 0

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
            while used > megabytes * 1e6 and len(kept) > 1:
                used -= _bytes(kept.popitem(last=False)[1])
            return image

        _forgetters.append(forget)
        return get

    return decorate
