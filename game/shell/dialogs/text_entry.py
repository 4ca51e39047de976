"""One line of text, from the real keyboard, the pointer or any pad."""

from collections.abc import Callable

import pygame

from game.engine.input.actions import MOUSE, Action, Button, Typed
from game.engine.input.keyboard import LEFT_KEYS
from game.rules.writing import accepts, tidy
from game.shell.couch import Couch, Screen
from game.shell.voice_lines import word
from game.ui.backdrop import menu_backdrop
from game.ui.keyboard import OnScreenKeyboard
from game.ui.keyboard.keys import SENTENCE_PAGES
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, SAFE, WHITE
from game.ui.prompts import Prompt

_KEYS = pygame.Rect(SAFE.left, 230, SAFE.width, 620)
_TIP = pygame.Rect(_KEYS.left, _KEYS.bottom + 20, _KEYS.width, 60)


class TextEntry(Screen):
    """It closes before it calls `done`, whose text may be empty. Only "Never mind" throws writing away."""

    typing = True

    def __init__(
        self, couch: Couch, title: str, picture: str, text: str, longest: int, done: Callable[[str], object]
    ) -> None:
        super().__init__(couch)
        self.title = title
        self._picture = picture
        self._before = text
        self._longest = longest
        self._done = done
        self.keyboard = OnScreenKeyboard(
            _KEYS, self.settings, self.audio, None, longest, pages=SENTENCE_PAGES
        )
        self.keyboard.text = text
        self.keyboard.may_be_empty = True
        self.keyboard.layout = self.layouts(self.controls.pads or [MOUSE])[0]

    @property
    def title_lines(self) -> tuple[str, ...]:
        return (word(self.title),)

    def type(self, event: Typed) -> None:
        text = self.keyboard.text
        if event.enter:
            self._keep()
        elif event.delete or accepts(text, event.text, self._longest):
            self.keyboard.text = text[:-1] if event.delete else text + event.text
            self.audio.play("key")
        else:
            self.audio.play("refuse")

    def handle(self, action: Action) -> None:
        unchanged = self.keyboard.text == self._before
        if action.button is Button.START or (action.button is Button.EAST and unchanged):
            self.go_back()
        elif action.button is Button.EAST:
            self._keep()
        else:
            self.keyboard.handle(action)
            if self.keyboard.done:
                self._keep()

    def _keep(self) -> None:
        self.audio.play("select")
        self.stack.pop()
        self._done(tidy(self.keyboard.text))

    def update(self, dt: float) -> None:
        super().update(dt)
        self.keyboard.update(dt)

    def paint(self, paint: Painter) -> None:
        paint.surface.blit(menu_backdrop())
        words = paint.text(
            self.title, (SAFE.left + 180, SAFE.top, SAFE.width - 240, 116), 84, GOLD, outline=6
        )
        paint.disc((words.left - 90, words.centery), 56, CREAM)
        paint.picture(self._picture, (words.left - 90, words.centery), 80)
        self.keyboard.draw(paint, self.press)
        paint.text("Or type it on a real keyboard and press Enter", _TIP, 40, WHITE, outline=3)
        pads = self.controls.pads  # of the real keyboard's keys only Esc is a button here
        prompts = [*(self.keyboard.prompts if pads else ()), Prompt(Button.START, "Never mind")]
        self.show_prompts(paint, prompts, pads or [LEFT_KEYS])
