"""Pictures and a cursor in place of the keyboard: for a little one, or when the question gives choices."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.audio.mixer import Audio
from game.engine.input.actions import CROSS, DIRECTIONS, Action, Button
from game.rules.match_game.questions import Answer
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK
from game.ui.prompts import Prompt

_CAPTION = 76
_MOST_ACROSS = 8
_DOUBLE_PRESS = 0.6  # seconds in which a press was still "I'm ready"


class PictureChoice:
    prompts = (Prompt(CROSS, "Move"), Prompt(Button.SOUTH, "This one", "👆"))

    def __init__(self, area: pygame.Rect, answers: Sequence[Answer], audio: Audio) -> None:
        self._area = area
        self._answers = answers
        self._audio = audio
        rows = max(-(-len(answers) // _MOST_ACROSS), 1 + (len(answers) > 4))
        self._across = -(-len(answers) // rows)
        grid = pygame.Rect(area.left + 16, area.top + 16, area.width - 32, area.height - 16 - _CAPTION)
        width, height = grid.width // self._across, grid.height // rows
        cells = (divmod(index, self._across) for index in range(len(answers)))
        self._places = [
            pygame.Rect(grid.left + column * width, grid.top + row * height, width, height).inflate(-20, -20)
            for row, column in cells
        ]
        self.cursor = 0
        self._shown = 0.0

    def update(self, dt: float) -> None:
        self._shown += dt

    def press(self, action: Action) -> Answer | None:
        """Every press sounds alike, or a listener could count the way to a picture."""
        self._audio.play("key")
        if action.button in DIRECTIONS:
            dx, dy = DIRECTIONS[action.button]
            if dx or 0 <= self.cursor + dy * self._across < len(self._answers):
                self.cursor = (self.cursor + dx + dy * self._across) % len(self._answers)
        elif action.button is Button.SOUTH and not action.repeat and self._shown > _DOUBLE_PRESS:
            return self._answers[self.cursor]
        return None

    def _point_at(self, index: int) -> None:
        self.cursor = index

    def _click(self, index: int, press: Callable[[Button], object]) -> None:
        self.cursor = index
        press(Button.SOUTH)

    def draw(self, paint: Painter, press: Callable[[Button], object] | None) -> None:
        """With `press`, a click moves to a picture and has its screen press the bottom button."""
        area = self._area
        paint.panel(area, INK, 32, 0)
        for index, (answer, place) in enumerate(zip(self._answers, self._places, strict=True)):
            paint.panel(place, CREAM, 24, 0)
            if answer.picture:
                paint.picture(answer.picture, place.center, min(place.size) - 20)
            else:
                paint.text(answer.text, place.inflate(-12, -12), 60)
            if press:
                paint.clickable(place, partial(self._click, index, press), partial(self._point_at, index))
        focus = self._places[self.cursor]
        paint.ring(focus.inflate(28, 28), GOLD, 36, 14)
        finger = (focus.right - 10, focus.bottom - 30 + paint.sway(self._shown, 0.9, 6))
        paint.disc(finger, 40, INK)
        paint.picture("👆", finger, 60)
        caption = (area.left + 40, area.bottom - _CAPTION, area.width - 80, _CAPTION - 8)
        paint.text(self._answers[self.cursor].text, caption, 52, GOLD)
