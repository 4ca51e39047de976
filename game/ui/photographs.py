"""Photographs that are not on a cube yet: thumbnails of files, and a whole one that is being framed."""

from collections.abc import Collection
from concurrent.futures import Future
from pathlib import Path

import pygame
from pygame.typing import Point

from game import background
from game.resources import photo_files
from game.resources.crop import Crop
from game.ui.painter import Image, Painter
from game.ui.pictures import rounded

_SHADE = (100, 95, 125)


class Thumbnails:
    """They are made in the background, and kept only for as long as they are wanted."""

    def __init__(self, edge: int) -> None:
        self._edge = edge
        self._orders: dict[Path, Future[Image]] = {}
        self._ready: dict[Path, Image] = {}

    def want_only(self, paths: Collection[Path]) -> None:
        for path in self._orders.keys() - paths:
            self._orders.pop(path).cancel()
            self._ready.pop(path, None)
        for path in paths:
            if path not in self._orders:
                self._orders[path] = background.photographs.submit(photo_files.thumbnail, path, self._edge)

    def fault(self, path: Path) -> BaseException | None:
        order = self._orders.get(path)
        return order.exception() if order and order.done() else None

    def image(self, path: Path) -> Image | None:
        order = self._orders.get(path)
        if path not in self._ready and order and order.done() and not order.exception():
            self._ready[path] = rounded(order.result(), self._edge)
        return self._ready.get(path)


class WholePhotograph:
    """A photograph of the album, fitted into `room`. It is slow to make, so make it in the background."""

    def __init__(self, picture: str, room: pygame.Rect) -> None:
        self._copy, self._bright = photo_files.whole(picture, room.size)
        self._dark = self._bright.copy()
        self._dark.fill(_SHADE, special_flags=pygame.BLEND_RGB_MULT)
        self._face: tuple[Crop, Image] | None = None
        self.place = self._bright.get_rect(center=room.center)

    def frame(self, crop: Crop) -> pygame.Rect:
        """Returns where this square of it lies on the screen."""
        left, top, side = crop.square(self.place.size)
        return pygame.Rect(left, top, side, side).move(self.place.topleft)

    def paint(self, paint: Painter, crop: Crop) -> None:
        """All but the square is darkened."""
        paint.image(self._dark, self.place.topleft)
        with paint.clipped(self.frame(crop)):
            paint.image(self._bright, self.place.topleft)

    def paint_face(self, paint: Painter, crop: Crop, centre: Point, size: int) -> None:
        """Paints the square alone, as a cube would show it."""
        if not self._face or self._face[0] != crop:
            left, top, side = crop.square(self._copy.size)
            square = self._copy.subsurface(left, top, side, side)
            # Smoothing all of a large square would be slow while it moves.
            self._face = crop, rounded(pygame.transform.scale(square, (min(side, 2 * size),) * 2), size)
        paint.sprite(self._face[1], centre)
