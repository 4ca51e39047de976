"""The whole-screen backdrop of the game in play. It is large, so only the last one asked for is kept."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from game import background

Backdrop = TypeVar("Backdrop")

_latest: list[tuple[object, Future[Any]]] = []


def prepare(build: Callable[..., Backdrop], *arguments: object) -> Future[Backdrop]:
    """Building takes many frames, so ask as soon as the game is known, and draw a plain colour meanwhile."""
    if not _latest or _latest[0][0] != (build, arguments):
        _latest.clear()  # before the next one takes up room
        _latest.append(((build, arguments), background.pictures.submit(build, *arguments)))
    return _latest[0][1]
