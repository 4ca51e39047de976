"""A game's rules as a few pages of pictures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from game.engine.input.actions import Action, Button, Device
from game.phones.view import PhoneView
from game.shell.couch import Couch
from game.shell.idle import GO_ON, IdleLine
from game.shell.old_screen import OldScreen
from game.shell.phone_views import BACK, TURN_PAGES
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SAFE, WHITE
from game.ui.prompts import Buttons, Prompt, distinct, glyph


@dataclass(frozen=True)
class Canvas:
    """Where a page paints a picture of its own."""

    paint: Painter
    area: pygame.Rect
    seconds: float  # since the page was turned to
    layouts: tuple[str, ...]

    def at(self, x: float, y: float) -> tuple[float, float]:
        """Measured from the middle."""
        return self.area.centerx + x, self.area.centery + y


@dataclass(frozen=True)
class Page:
    title: str
    pictures: Sequence[str | Buttons] | Callable[[Canvas], None]  # emoji and buttons in a row, or a drawing
    words: str


def paint_buttons(
    paint: Painter, buttons: Buttons, layouts: tuple[str, ...], centre: tuple[float, float], width: int
) -> None:
    """Everybody's own, one above another."""
    images = [glyph(buttons, (layout,)) for layout in distinct(buttons, layouts)[:3]]
    for row, image in enumerate(images):
        place = (centre[0], centre[1] + (row - (len(images) - 1) / 2) * 112)
        paint.sprite(image, place, min(2.4 if len(images) == 1 else 1.8, width / image.width))


class HowToPlay(OldScreen):
    wheel = (Button.LEFT, Button.RIGHT)

    def __init__(self, couch: Couch, pages: Sequence[Page]) -> None:
        super().__init__(couch)
        self._pages = pages
        self._at = 0
        self._turned_at = 0.0

    def resume(self) -> None:
        self.audio.voice.say(self._pages[self._at].words)

    @property
    def idle_line(self) -> IdleLine | None:
        return GO_ON

    @property
    def _onward(self) -> Prompt:
        return Prompt(Button.SOUTH, "Done" if self._at == len(self._pages) - 1 else "Next", "👍")

    def phone_view(self, device: Device) -> PhoneView:
        page = self._pages[self._at]
        back = [*TURN_PAGES[: bool(self._at)], BACK]
        return self.buttons_view(device, page.title, "💡", [self._onward], back, note=page.words)

    def handle(self, action: Action) -> None:
        onward = {Button.SOUTH: 1, Button.RIGHT: 1, Button.LEFT: -1}.get(action.button)
        last = len(self._pages) - 1
        if action.button in (Button.EAST, Button.START) or (
            action.button is Button.SOUTH and self._at == last
        ):
            self.audio.voice.say()
            self.go_back()
        elif onward:
            self._at = min(last, max(0, self._at + onward))
            self._turned_at = self.seconds
            self.audio.play("flip")
            self.resume()

    def paint(self, paint: Painter) -> None:
        page = self._pages[self._at]
        paint.backdrop()
        paint.text(page.title, (SAFE.left, SAFE.top, SAFE.width, 140), 96, GOLD, outline=6)
        stage = (
            pygame.Rect(210, 200, 1500, 500) if callable(page.pictures) else pygame.Rect(210, 220, 1500, 380)
        )
        paint.panel(stage, NIGHT, 48)
        self.click_presses(stage, Button.SOUTH)
        if callable(page.pictures):
            page.pictures(Canvas(paint, stage.move(0, -4), self.seconds - self._turned_at, self.layouts()))
        else:
            self._paint_row(paint, stage, page.pictures)
        caption = pygame.Rect(210, stage.bottom + 20, 1500, 864 - stage.bottom)
        paint.panel(caption, CREAM, 48)
        paint.text(page.words, caption.inflate(-100, -24).move(0, -4), 54)
        for index in range(len(self._pages)):
            centre = (SAFE.centerx + (index - (len(self._pages) - 1) / 2) * 52, 914)
            paint.disc(centre, 18, INK)
            paint.disc(centre, 15 if index == self._at else 6, WHITE)
        self.show_prompts(paint, [self._onward, BACK])

    def _paint_row(self, paint: Painter, stage: pygame.Rect, pictures: Sequence[str | Buttons]) -> None:
        pitch = min(280, (stage.width - 60) // len(pictures))
        for index, part in enumerate(pictures):
            x = stage.centerx + (index - (len(pictures) - 1) / 2) * pitch
            centre = (x, stage.centery + paint.sway(self.seconds - index * 0.2, 1.6, 10))
            if isinstance(part, str):
                paint.picture(part, centre, min(200, pitch - 24))
            else:
                paint_buttons(paint, part, self.layouts(), centre, pitch - 24)
