"""Asks for one line of text, from the real keyboard, the pointer, a pad or a phone."""

from collections.abc import Callable, Sequence
from itertools import count

import pygame

from game.engine.input.actions import MOUSE, Button, Device, Via
from game.engine.input.keyboard import LEFT_KEYS
from game.offers.grid import Entry
from game.offers.heading import Heading
from game.offers.offer import Offer, OnPhone
from game.phones.view import Box, Style
from game.rules.match_game.writing import tidy
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.ui.keyboard import OnScreenKeyboard
from game.ui.keyboard.keys import SENTENCE_PAGES
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, SAFE, WHITE

_KEYS = pygame.Rect(SAFE.left, 230, SAFE.width, 620)
_TIP = pygame.Rect(_KEYS.left, _KEYS.bottom + 20, _KEYS.width, 60)
_NUMBERS = count()  # a phone keeps what is in its box until it is given one with another key


class TextEntry(Screen):
    """It closes before it calls `done`, whose text may be empty. "Never mind" throws the writing away."""

    typing = True
    keeps_on_back = True

    def __init__(
        self,
        couch: Couch,
        heading: Heading,
        text: str,
        longest: int,
        done: Callable[[str], object],
        fits: Callable[[str], bool] = lambda text: True,
    ) -> None:
        super().__init__(couch)
        self._heading = heading
        self._before = text
        self._longest = longest
        self._done = done
        self._fits = fits
        self._box_key = f"line/{next(_NUMBERS)}"
        self.keyboard = OnScreenKeyboard(
            _KEYS,
            self.settings,
            self.audio,
            None,
            longest,
            fits,
            written=self.written,
            pages=SENTENCE_PAGES,
            caret_moves=True,
        )
        self.keyboard.text = text
        self.keyboard.may_be_empty = True

    @property
    def heading(self) -> Heading:
        return self._heading

    @property
    def spoken_to(self) -> Sequence[Device]:
        """Of the real keyboard's keys, only Esc is a button here."""
        return self.controls.pads or [LEFT_KEYS]

    def offers(self, device: Device) -> list[Entry]:
        back = OnPhone(Style.BACK)
        return [
            Box(self._box_key, "", self.keyboard.text, self._longest, self._write_on_phone, fits=self._fits),
            *(self.keyboard.offers() if self.controls.pads else self.keyboard.clicks()),
            Offer("Back", "", self._go_back, button=Button.EAST, via=Via.BUTTONS, prompt=False, sound="back"),
            Offer(
                "Never mind",
                "",
                self.stack.pop,
                button=Button.START,
                escapes=True,
                sound="back",
                on_phone=back,
            ),
        ]

    def type(self, event: pygame.Event) -> None:
        self.keyboard.type(event)

    def written(self) -> None:
        """Called after each press, click or stroke on the keys."""
        if self.keyboard.done:
            self._keep()

    def _write_on_phone(self, text: str, done: bool) -> None:
        self.keyboard.text = text
        if done:
            self.audio.play("select")
            self._keep()

    def _go_back(self) -> None:
        if self.keyboard.text == self._before or not self.keeps_on_back:
            self.stack.pop()
        else:
            self._keep()

    def _keep(self) -> None:
        self.stack.pop()
        self._done(tidy(self.keyboard.text))

    def update(self, dt: float) -> None:
        super().update(dt)
        self.keyboard.update(dt)

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        room = (SAFE.left + 180, SAFE.top, SAFE.width - 240, 116)
        words = paint.text(self.heading.title, room, 84, GOLD, outline=6)
        paint.disc((words.left - 90, words.centery), 56, CREAM)
        paint.picture(self.heading.picture, (words.left - 90, words.centery), 80)
        self.keyboard.layout = self.couch.audience(self.controls.pads or [MOUSE]).layouts[0]
        self.keyboard.paint(paint)
        paint.text("Or type it on a real keyboard and press Enter", _TIP, 40, WHITE, outline=3)
