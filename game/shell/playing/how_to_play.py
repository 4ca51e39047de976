"""A game's rules as a few pages of pictures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import pygame

from game.engine.input.actions import Button, Device, Via
from game.offers.advice import Advice
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import SIDEWAYS, Offer, Stepper, back_offer
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SAFE, WHITE
from game.ui.prompts import Buttons, distinct, glyph


@dataclass(frozen=True)
class Canvas:
    """A page paints a picture of its own on this."""

    paint: Painter
    area: pygame.Rect
    seconds: float  # since the page was turned to
    layouts: tuple[str, ...]

    def at(self, x: float, y: float) -> tuple[float, float]:
        """Gives the point that lies this far from the middle."""
        return self.area.centerx + x, self.area.centery + y


@dataclass(frozen=True)
class Page:
    title: str
    pictures: Sequence[str | Buttons] | Callable[[Canvas], None]  # emoji and buttons in a row, or a drawing
    words: str


def paint_buttons(
    paint: Painter, buttons: Buttons, layouts: tuple[str, ...], centre: tuple[float, float], width: int
) -> None:
    """Paints the buttons as each kind of device has them, one above another."""
    images = [glyph(buttons, (layout,)) for layout in distinct(buttons, layouts)[:3]]
    for row, image in enumerate(images):
        place = (centre[0], centre[1] + (row - (len(images) - 1) / 2) * 112)
        paint.sprite(image, place, min(2.4 if len(images) == 1 else 1.8, width / image.width))


class HowToPlay(Screen):
    def __init__(self, couch: Couch, pages: Sequence[Page]) -> None:
        super().__init__(couch)
        self._pages = pages
        self._at = 0
        self._turned_at = 0.0

    @property
    def _page(self) -> Page:
        return self._pages[self._at]

    @property
    def _stage(self) -> pygame.Rect:
        """A drawing has more room than a row of pictures."""
        drawing = callable(self._page.pictures)
        return pygame.Rect(210, 200, 1500, 500) if drawing else pygame.Rect(210, 220, 1500, 380)

    @property
    def heading(self) -> Heading:
        return Heading(self._page.title, "💡", self._page.words, says=())

    def resume(self) -> None:
        self.audio.voice.say(self._page.words)

    def offers(self, device: Device) -> list[Entry]:
        if self._at == len(self._pages) - 1:
            onward = Offer("Done", "👍", self._close, sound="back")
        else:
            onward = Offer("Next", "👍", partial(self._turn, 1), sound="flip")
        before = Offer("Page before", "⬅️", partial(self._turn, -1), via=Via.PHONE, sound="flip")
        return [
            replace(onward, button=Button.SOUTH, place=self._stage, advice=(Advice.GO_ON,)),
            *([before] if self._at else []),
            Stepper("Page", step=self._turn, pair=SIDEWAYS, prompt=False, via=Via.TV, sound="flip"),
            back_offer(self._close),
        ]

    def _turn(self, by: int) -> None:
        self._at = min(len(self._pages) - 1, max(0, self._at + by))
        self._turned_at = self.seconds
        self.audio.voice.say(self._page.words)

    def _close(self) -> None:
        self.audio.voice.say()
        self.stack.pop()

    def paint(self, paint: Painter) -> None:
        page, stage, layouts = self._page, self._stage, self.audience.button_layouts
        paint.backdrop()
        paint.text(page.title, (SAFE.left, SAFE.top, SAFE.width, 140), 96, GOLD, outline=6)
        paint.panel(stage, NIGHT, 48)
        if callable(page.pictures):
            page.pictures(Canvas(paint, stage.move(0, -4), self.seconds - self._turned_at, layouts))
        else:
            self._paint_row(paint, stage, page.pictures)
        caption = pygame.Rect(210, stage.bottom + 20, 1500, 864 - stage.bottom)
        paint.panel(caption, CREAM, 48)
        paint.text(page.words, caption.inflate(-100, -24).move(0, -4), 54)
        for index in range(len(self._pages)):
            centre = (SAFE.centerx + (index - (len(self._pages) - 1) / 2) * 52, 914)
            paint.disc(centre, 18, INK)
            paint.disc(centre, 15 if index == self._at else 6, WHITE)

    def _paint_row(self, paint: Painter, stage: pygame.Rect, pictures: Sequence[str | Buttons]) -> None:
        pitch = min(280, (stage.width - 60) // len(pictures))
        for index, part in enumerate(pictures):
            x = stage.centerx + (index - (len(pictures) - 1) / 2) * pitch
            centre = (x, stage.centery + paint.sway(self.seconds - index * 0.2, 1.6, 10))
            if isinstance(part, str):
                paint.picture(part, centre, min(200, pitch - 24))
            else:
                paint_buttons(paint, part, self.audience.button_layouts, centre, pitch - 24)
