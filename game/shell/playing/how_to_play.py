"""A game's rules as a few pages of pictures."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.engine.input.actions import Action, Button
from game.shell.couch import Couch, Screen
from game.shell.idle import GO_ON, IdleLine
from game.ui.backdrop import menu_backdrop
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, NIGHT, SAFE, WHITE
from game.ui.prompts import Buttons, Prompt, distinct, glyph


@dataclass(frozen=True)
class Page:
    title: str
    pictures: Sequence[str | Button | tuple[Button, ...]]  # emoji and buttons, in a row
    words: str


def _paint_buttons(
    paint: Painter, buttons: Buttons, layouts: tuple[str, ...], centre: tuple[float, float], width: int
) -> None:
    """Everybody's own, one above another."""
    images = [glyph(buttons, (layout,)) for layout in distinct(buttons, layouts)[:3]]
    for row, image in enumerate(images):
        place = (centre[0], centre[1] + (row - (len(images) - 1) / 2) * 112)
        paint.sprite(image, place, min(2.4 if len(images) == 1 else 1.8, width / image.width))


class HowToPlay(Screen):
    def __init__(self, couch: Couch, pages: Sequence[Page]) -> None:
        super().__init__(couch)
        self._pages = pages
        self._at = 0

    def resume(self) -> None:
        self.audio.voice.say(self._pages[self._at].words)

    @property
    def idle_line(self) -> IdleLine | None:
        return GO_ON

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
            self.audio.play("flip")
            self.resume()

    def paint(self, paint: Painter) -> None:
        page = self._pages[self._at]
        paint.surface.blit(menu_backdrop())
        paint.text(page.title, (SAFE.left, SAFE.top, SAFE.width, 140), 96, GOLD, outline=6)
        stage = pygame.Rect(210, 220, 1500, 380)
        paint.panel(stage, NIGHT, 48)
        pitch = min(280, (stage.width - 60) // len(page.pictures))
        for index, part in enumerate(page.pictures):
            x = stage.centerx + (index - (len(page.pictures) - 1) / 2) * pitch
            centre = (x, stage.centery + paint.sway(self.seconds - index * 0.2, 1.6, 10))
            if isinstance(part, str):
                paint.picture(part, centre, min(200, pitch - 24))
            else:
                _paint_buttons(paint, part, self.layouts(), centre, pitch - 24)
        paint.panel((210, 630, 1500, 240), CREAM, 48)
        paint.text(page.words, (260, 645, 1400, 205), 54)
        for index in range(len(self._pages)):
            centre = (SAFE.centerx + (index - (len(self._pages) - 1) / 2) * 52, 914)
            paint.disc(centre, 18, INK)
            paint.disc(centre, 15 if index == self._at else 6, WHITE)
        onward = "Done" if self._at == len(self._pages) - 1 else "Next"
        self.show_prompts(paint, [Prompt(Button.SOUTH, onward, "👍"), Prompt(Button.EAST, "Back")])
