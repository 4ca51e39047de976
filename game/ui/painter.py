"""What scenes draw with. All words go through `text`, which follows the text-size setting."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import pygame
from pygame.typing import Point, RectLike

from game.storage.settings import Settings
from game.ui import panels, shapes
from game.ui.backdrop import menu_backdrop
from game.ui.palette import INK, WHITE, Colour
from game.ui.pictures import Picture, picture
from game.ui.surface_cache import blit_kept, cached_surfaces
from game.ui.text import fit, render

Image = pygame.Surface  # a screen may keep one and ask its size, but only a painter draws it

_REACH = 400  # pixels around a box that its words, or whatever is placed beside them, may cover
_SPECK = 0.02  # a scale at which nothing is drawn


@cached_surfaces(megabytes=3)
def _turned(image: pygame.Surface, half_degrees: int) -> pygame.Surface:
    return pygame.transform.rotozoom(image, half_degrees / 2, 1)


def _topleft(image: pygame.Surface, centre: Point) -> Point:
    return round(centre[0]) - image.width // 2, round(centre[1]) - image.height // 2


def _transformed(image: pygame.Surface, scale: float, angle: float) -> pygame.Surface:
    """rotozoom is five times as slow as smoothscale, and a sway goes through the same angles again."""
    if not angle:
        size = (round(image.width * scale), round(image.height * scale))
        return image if size == image.size else pygame.transform.smoothscale(image, size)
    return _turned(image, round(angle * 2)) if scale == 1 else pygame.transform.rotozoom(image, angle, scale)


@dataclass(frozen=True)
class Painter:
    surface: pygame.Surface
    settings: Settings

    def canvas(self, size: tuple[int, int]) -> "Painter":
        """Makes a clear sheet to paint on, for a picture that is then turned, stretched or flown as one."""
        return Painter(shapes.clear(size), self.settings)

    def finished(self, size: tuple[int, int] | None = None) -> Image:
        """Returns what has been painted on a canvas. Shrinking it to a `size` smooths its edges."""
        return pygame.transform.smoothscale(self.surface, size) if size else self.surface

    @contextmanager
    def clipped(self, rect: RectLike) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(rect))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def backdrop(self) -> None:
        """Paints the menus' wallpaper."""
        self.surface.blit(menu_backdrop())

    def image(self, image: Image, topleft: Point = (0, 0)) -> None:
        self.surface.blit(image, topleft)

    def stretched(self, image: Image, rect: RectLike) -> None:
        box = pygame.Rect(rect)
        if box.width > 0 and box.height > 0:
            self.image(pygame.transform.smoothscale(image, box.size), box.topleft)

    def fill(self, rect: RectLike, colour: Colour) -> None:
        panels.fill(self.surface, colour, rect)

    def bar(self, rect: RectLike, colour: Colour, radius: int, width: int = 0) -> None:
        """A rounded shape whose size changes from frame to frame. With a `width`, it is only an outline."""
        pygame.draw.rect(self.surface, colour, rect, width, radius)

    def line(self, start: Point, end: Point, colour: Colour, width: int) -> None:
        pygame.draw.line(self.surface, colour, start, end, width)

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        pygame.draw.polygon(self.surface, colour, corners)
        pygame.draw.aalines(self.surface, colour, True, corners)

    def ellipse(self, rect: RectLike, colour: Colour, width: int = 0) -> None:
        """With a `width`, it is only an outline."""
        pygame.draw.ellipse(self.surface, colour, rect, width)

    def motion(self, t: float) -> float:
        """How far a slide or a pop has come. With reduced motion it is over as soon as it begins."""
        return float(t > 0) if self.settings.reduced_motion else t

    def sway(self, seconds: float, period: float, amount: float) -> float:
        """Gives the offset of an idle to-and-fro, which is 0 with reduced motion."""
        return 0.0 if self.settings.reduced_motion else math.sin(seconds * math.tau / period) * amount

    def sprite(self, image: pygame.Surface, centre: Point, scale: float = 1, angle: float = 0) -> None:
        """The image must not be drawn on afterwards, if it is given an angle."""
        if scale <= _SPECK:
            return
        if scale != 1 or angle:
            image = _transformed(image, scale, angle)
        self.surface.blit(image, _topleft(image, centre))

    def picture(self, source: Picture, centre: Point, size: int, scale: float = 1, angle: float = 0) -> None:
        """Animate `scale`, not `size`: each size is rendered and cached."""
        reach = size * scale * 0.75
        around = (centre[0] - reach, centre[1] - reach, 2 * reach, 2 * reach)
        if scale <= _SPECK or self._out_of_sight(around):
            return
        if scale == 1 and not angle:
            image = picture(source, size)
            blit_kept(self.surface, image, _topleft(image, centre))
        else:
            self.sprite(picture(source, size), centre, scale, angle)

    def panel(
        self, rect: RectLike, colour: Colour, radius: int = 28, lip: int = 8, rim: Colour | None = None
    ) -> None:
        box = pygame.Rect(rect)
        if self._out_of_sight(box):
            return
        panels.draw_panel(self.surface, box, colour, radius, lip)
        if rim:
            self.ring(box, rim, radius, 4)

    def ring(self, rect: RectLike, colour: Colour, radius: int = 28, width: int = 8) -> None:
        panels.draw_ring(self.surface, pygame.Rect(rect), colour, radius, width)

    def disc(self, centre: Point, radius: int, colour: Colour, scale: float = 1) -> None:
        size, corner = (2 * radius, 2 * radius), (round(centre[0]) - radius, round(centre[1]) - radius)
        if scale != 1:
            self.sprite(shapes.panel(size, colour, radius, 0), centre, scale)
        elif not self._out_of_sight((corner, size)):
            blit_kept(self.surface, shapes.panel(size, colour, radius, 0), corner)

    def squashed(self, image: pygame.Surface, centre: Point, squash: float) -> None:
        """Paints it shorter and wider by this share, with its feet where they were."""
        size = (round(image.width * (1 + squash)), round(image.height * (1 - squash)))
        flat = image if size == image.size else pygame.transform.smoothscale(image, size)
        self.sprite(flat, (centre[0], centre[1] + (image.height - flat.height) / 2))

    def arrow(self, centre: Point, size: int, direction: tuple[int, int], colour: Colour = WHITE) -> None:
        self.sprite(shapes.arrow(size, direction, colour), centre)

    def dim(self, strength: float = 0.75, spared: Sequence[pygame.Rect] = ()) -> None:
        """Darkens all that has been drawn, apart from the `spared` places."""
        places = (place.clip(self.surface.get_rect()) for place in spared)
        kept = [(self.surface.subsurface(place).copy(), place) for place in places]
        strip = shapes.veil(self.surface.width, round(strength * 255))
        self.surface.fblits((strip, (0, y)) for y in range(0, self.surface.height, strip.height))
        self.surface.blits(kept)

    def text(
        self,
        words: str,
        rect: RectLike,
        size: int,
        colour: Colour = INK,
        align: str = "center",
        *,
        outline: int = 0,
        scale: float = 1,
    ) -> pygame.Rect:
        """Draws the words as large as `size` and the box allow, and returns where they lie."""
        box = pygame.Rect(rect)
        clipped = self.surface.get_clip().width < self.surface.width
        if scale <= _SPECK or (clipped and self._out_of_sight(box.inflate(_REACH, _REACH))):
            return box
        room = (box.width - 2 * outline, box.height - 2 * outline)
        image = render(fit(words, room, round(size * self.settings.text_scale)), colour, align, outline)
        place = image.get_rect(center=box.center)
        if align != "center":
            setattr(place, align, getattr(box, align))
        if scale != 1:
            self.sprite(image, place.center, scale)
        elif place.bottom > 0:
            blit_kept(self.surface, image, place.topleft)
        return place

    def _out_of_sight(self, rect: RectLike) -> bool:
        """A screen that slides in is clipped, and so makes its pictures a few at a time."""
        return not self.surface.get_clip().colliderect(rect)


def canvas(size: tuple[int, int], text_scale: float = 1) -> Painter:
    """As `Painter.canvas`, for a cached picture. One that has words must be given the text-size setting."""
    return Painter(shapes.clear(size), Settings(text_scale=text_scale))
