"""The "other than" words written on the cards, to rub out one at a time or all at once."""

from functools import partial

import pygame

from game.engine.input.actions import Action, Button
from game.match_game.card_box import CardBox
from game.rules.questions import Question
from game.shell.couch import Couch
from game.shell.dialogs.confirm import Confirm
from game.shell.menu_screen import MenuScreen
from game.ui.backdrop import menu_backdrop
from game.ui.menu import PITCH, Item, Row
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK, SAFE, WHITE
from game.ui.prompts import Prompt

_LIST = pygame.Rect(SAFE.left, 280, 1700, 6 * PITCH)
_EMPTY = pygame.Rect(460, 250, 1000, 480)
_WAY_OUT = pygame.Rect(660, 780, 600, PITCH)


class BarredList(MenuScreen):
    def __init__(self, couch: Couch, box: CardBox) -> None:
        super().__init__(couch)
        self._box = box
        self._words = box.all_barred()
        self._done = Item("Done", "👍", self.stack.pop)
        self._list = self.make_menu(self._rows, _LIST)
        self._way_out = self.make_menu(lambda: (self._done,), _WAY_OUT)
        self.menu = self._list if self._words else self._way_out

    def _rows(self) -> list[Row]:
        # A word's row has no label: players' text is painted on, never handed to pygame-gui.
        words = [Item("", "🚫", partial(self._ask_to_remove, *entry)) for entry in self._words]
        return [self._done, *words, Item("Clear all", "🧽", self._ask_to_clear)]

    def _ask_to_remove(self, question: Question, word: str) -> None:
        remove = partial(self._remove, question, word)
        self.stack.push(
            Confirm(self.couch, f"Allow “{word}” again?", "✅", "Keep it barred", "allow it", remove)
        )

    def _remove(self, question: Question, word: str) -> None:
        self._box.unbar(question, word)
        self.couch.toasts.show(f"“{word}” is allowed again", "✅")
        self._reread()

    def _ask_to_clear(self) -> None:
        self.stack.push(Confirm(self.couch, "Clear every word?", "🧽", "Keep them", "clear all", self._clear))

    def _clear(self) -> None:
        self._box.clear_barred()
        self._reread()

    def _reread(self) -> None:
        self._words = self._box.all_barred()
        self._list.refresh()
        self.menu = self._list if self._words else self._way_out

    def handle(self, action: Action) -> None:
        if not self.is_newcomer(action):
            super().handle(action)

    def paint(self, paint: Painter) -> None:
        paint.surface.blit(menu_backdrop())
        paint.text("“Other than” words", (SAFE.left, SAFE.top, SAFE.width, 140), 108, GOLD, outline=6)
        self.menu.draw(paint)
        if self._words:
            self._paint_words(paint)
        else:
            self._paint_empty(paint)
        prompts = self.menu.prompts if self._words else self.menu.prompts[1:]
        if not self.menu.focused.label:
            prompts[-1] = Prompt(Button.SOUTH, "Allow again", "✅")
        self.show_prompts(paint, [*prompts, Prompt(Button.EAST, "Back")])

    def _paint_words(self, paint: Painter) -> None:
        about = "These answers were too popular, so now they match nobody."
        paint.text(about, (SAFE.left, 200, SAFE.width, 60), 40, WHITE, outline=3)
        buttons = self.menu.buttons
        focus_on_screen = next(index for index, button in enumerate(buttons) if button.is_selected)
        first = self.menu.rows.index(self.menu.focused) - focus_on_screen
        for row, button in enumerate(buttons, first):
            if not 1 <= row <= len(self._words):
                continue
            question, word = self._words[row - 1]
            left, top = button.rect.left, button.rect.top
            paint.panel((left + 100, top + 14, 420, 64), CREAM, 20, 0)
            paint.text(word, (left + 112, top + 14, 396, 64), 40, INK)
            colour = INK if button.is_selected else WHITE
            paint.text(question.text, (left + 550, top + 6, 1060, 80), 38, colour, "left")

    def _paint_empty(self, paint: Painter) -> None:
        left, top, width = _EMPTY.left + 50, _EMPTY.top, _EMPTY.width - 100
        paint.panel(_EMPTY, CREAM, 48)
        paint.picture("🌹", (_EMPTY.centerx, top + 120), 160, angle=paint.sway(self.seconds, 2.4, 8))
        paint.text("Every answer is allowed!", (left, top + 215, width, 90), 68, INK)
        about = "When everyone keeps saying “rose”, you can make it"
        paint.text(about, (left, top + 320, width, 56), 36, INK)
        paint.text("“Name a flower other than a rose”.", (left, top + 376, width, 56), 36, INK)
