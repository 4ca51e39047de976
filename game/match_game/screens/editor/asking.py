"""Takes a line of text, and asks again, with the reason, if it is refused."""

import re
from collections.abc import Callable
from dataclasses import replace

import pygame

from game.engine.input.keyboard import PASTE, key_name
from game.match_game.editing.changes import Refused
from game.match_game.editing.starters import without_needless_starter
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
        heading: Heading,
        text: str,
        longest: int,
        take: Callable[[str], object],
        refusal: str = "",
    ) -> None:
        def done(typed: str) -> None:
            try:
                if typed:
                    take(typed)
            except Refused as why:
                self.audio.play("refuse")
                self.stack.push(type(self)(couch, heading, typed, longest, take, str(why)))

        super().__init__(couch, heading, text, longest, done)
        self._refusal = refusal

    @property
    def heading(self) -> Heading:
        return replace(super().heading, note=self.refusal or super().heading.note)

    @property
    def refusal(self) -> str:
        text = self.keyboard.text
        if self._refusal and text == self._before:
            return self._refusal
        return f"There is room for {self._longest} characters" if len(text) >= self._longest else ""

    def paint(self, paint: Painter) -> None:
        super().paint(paint)
        if note := self.heading.note:
            paint.panel(_NOTE, CORAL if self.refusal else CREAM, 23, 0)
            paint.text(note, _NOTE.inflate(-60, -4), 32, INK)


class FinishingQuestion(Asking):
    """Its line holds the question's first words already. They go if a whole question is typed after them."""

    def written(self) -> None:
        if (text := without_needless_starter(self.keyboard.text)) != self.keyboard.text:
            self.keyboard.text = text
        super().written()


class AskingForAnswer(Asking):
    """After several lines or cells are pasted, `take` is given what was typed and then a line for each."""

    def type(self, event: pygame.Event) -> None:
        pasting = event.type == pygame.KEYDOWN and key_name(event) == PASTE
        pasted = re.split(r"[\t\r\n]", pygame.scrap.get_text()) if pasting else []
        lines = [line for line in pasted if line.strip()]
        if len(lines) < 2:
            super().type(event)
            return
        self.audio.play("deal")
        self.stack.pop()
        self._done("\n".join([self.keyboard.text.strip(), *lines]))
