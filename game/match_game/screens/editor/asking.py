"""Takes a line of text, and asks again, with the reason, if it is refused."""

from collections.abc import Callable

import pygame

from game.match_game.editing.changes import Refused
from game.offers.heading import Heading
from game.shell.couch import Couch
from game.shell.dialogs.text_entry import TextEntry
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, INK, SAFE

_NOTE = pygame.Rect(SAFE.left, 176, SAFE.width, 46)


class Asking(TextEntry):
    """`take` may raise Refused. It is not called for an empty line."""

    def __init__(
        self,
        couch: Couch,
        title: str,
        picture: str,
        text: str,
        longest: int,
        take: Callable[[str], object],
        note: str = "",
        refusal: str = "",
    ) -> None:
        def done(typed: str) -> None:
            try:
                if typed:
                    take(typed)
            except Refused as why:
                self.audio.play("refuse")
                self.stack.push(Asking(couch, title, picture, typed, longest, take, note, str(why)))

        super().__init__(couch, Heading(title, picture, refusal or note), text, longest, done)
        self._note = note
        self._refused = text, refusal
        self._limit = longest

    @property
    def refusal(self) -> str:
        text, why = self._refused
        if why and self.keyboard.text == text:
            return why
        return f"There is room for {self._limit} characters" if len(self.keyboard.text) >= self._limit else ""

    def paint(self, paint: Painter) -> None:
        super().paint(paint)
        if words := self.refusal or self._note:
            paint.panel(_NOTE, CORAL if self.refusal else CREAM, 23, 0)
            paint.text(words, _NOTE.inflate(-60, -4), 32, INK)
