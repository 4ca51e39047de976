"""The "other than" words written on the cards, to rub out one at a time or all at once."""

from dataclasses import replace
from functools import partial

import pygame

from game.match_game.card_box import CardBox
from game.offers.grid import Grid
from game.offers.heading import Heading
from game.offers.offer import Offer, OnPhone
from game.rules.match_game.questions import Question
from game.shell.couch import Couch
from game.shell.dialogs.confirm import Confirm
from game.shell.menu import PITCH, ROW, MenuScreen
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SAFE, WHITE

_LIST = pygame.Rect(SAFE.left, 280, 1700, 6 * PITCH)
_EMPTY = pygame.Rect(460, 250, 1000, 480)
_WAY_OUT = pygame.Rect(660, 780, 600, ROW)


class _Word(Offer):
    """Its `about` is the question that it is barred from."""


class BarredList(MenuScreen):
    def __init__(self, couch: Couch, box: CardBox) -> None:
        super().__init__(couch, _LIST)
        self._box = box
        self._reread()

    @property
    def heading(self) -> Heading:
        return Heading("“Other than” words", "🚫", says=())

    def rows(self) -> list[Offer]:
        done = Offer("Done", "👍", self.stack.pop)
        words = [
            _Word(
                word,
                "🚫",
                partial(self._ask_to_remove, question, word),
                question.text,
                verb="Allow again",
                on_phone=OnPhone(title=question.text),
            )
            for question, word in self._words
        ]
        return [done, *words, Offer("Clear all", "🧽", self._ask_to_clear)] if words else [done]

    def _ask_to_remove(self, question: Question, word: str) -> None:
        remove = partial(self._remove, question, word)
        self.stack.push(
            Confirm(self.couch, f"Allow “{word}” again?", "✅", "Keep it barred", "Allow it", remove)
        )

    def _remove(self, question: Question, word: str) -> None:
        self._box.unbar(question, word)
        self.couch.toasts.show(f"“{word}” is allowed again", "✅")
        self._reread()

    def _ask_to_clear(self) -> None:
        self.stack.push(Confirm(self.couch, "Clear every word?", "🧽", "Keep them", "Clear all", self._clear))

    def _clear(self) -> None:
        self._box.clear_barred()
        self._reread()

    def _reread(self) -> None:
        self._words = self._box.all_barred()
        if not self._words:
            self.menu = Grid(_WAY_OUT, rows=1)

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.text(self.heading.title, (SAFE.left, SAFE.top, SAFE.width, 140), 108, GOLD, outline=6)
        self.paint_menu(paint)
        if self._words:
            about = "These answers were too popular, so now they match nobody."
            paint.text(about, (SAFE.left, 200, SAFE.width, 60), 40, WHITE, outline=3)
        else:
            self._paint_empty(paint)

    def paint_row(self, paint: Painter, row: Offer, place: pygame.Rect, lit: bool) -> None:
        if not isinstance(row, _Word):
            super().paint_row(paint, row, place, lit)
            return
        super().paint_row(paint, replace(row, label=""), place, lit)
        paint.panel((place.left + 100, place.top + 14, 420, 64), CREAM, 20, 0)
        paint.text(row.label, (place.left + 112, place.top + 14, 396, 64), 40, INK)
        paint.text(row.about, (place.left + 550, place.top + 6, 1060, 80), 38, INK if lit else WHITE, "left")

    def _paint_empty(self, paint: Painter) -> None:
        left, top, width = _EMPTY.left + 50, _EMPTY.top, _EMPTY.width - 100
        paint.panel(_EMPTY, CREAM, 48)
        paint.picture("🌹", (_EMPTY.centerx, top + 120), 160, angle=paint.sway(self.seconds, 2.4, 8))
        paint.text("Every answer is allowed!", (left, top + 215, width, 90), 68, INK)
        about = "When everyone keeps saying “rose”, you can make it “Name a flower other than a rose”."
        paint.text(about, (left, top + 320, width, 112), 36, INK)
