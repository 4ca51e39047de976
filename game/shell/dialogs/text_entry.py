"""One line of text, from the real keyboard, the pointer or any pad."""

from collections.abc import Callable

import pygame

from game.engine.history import History
from game.engine.input.actions import MOUSE, Action, Button, Device, Typed
from game.engine.input.keyboard import LEFT_KEYS, REDO, UNDO, editor_key
from game.engine.wording import word
from game.phones.view import Box, PhoneView, way_back
from game.rules.match_game.writing import tidy
from game.shell.couch import Couch
from game.shell.old_screen import OldScreen
from game.ui.keyboard import OnScreenKeyboard
from game.ui.keyboard.keys import SENTENCE_PAGES
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, SAFE, WHITE
from game.ui.prompts import Prompt
from game.ui.text_line import TextLine, can_show

_KEYS = pygame.Rect(SAFE.left, 230, SAFE.width, 620)
_TIP = pygame.Rect(_KEYS.left, _KEYS.bottom + 20, _KEYS.width, 60)


class TextEntry(OldScreen):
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
        self._line = TextLine(self.keyboard.line, self.settings.text_scale)
        self._in_line = False  # other scripts are painted by the keyboard, with the caret at the end
        self._history: History[tuple[str, str]] = History()  # the text before and after each stroke
        self._noted = text
        self._show_text()

    @property
    def title_lines(self) -> tuple[str, ...]:
        return (word(self.title),)

    def phone_view(self, device: Device) -> PhoneView:
        box = Box(self.title, "", self.keyboard.text, self._longest, self._write)
        leave = way_back(self.go_back, "Never mind")
        return PhoneView(self.title, self._picture, box=box, groups=[leave])

    def _write(self, text: str, done: bool) -> None:
        self.keyboard.text = text
        self._show_text()
        if done:
            self._keep()

    def type(self, event: Typed) -> None:
        if event.enter:
            self._keep()
            return
        if event.delete:
            self.keyboard.delete()
        self.audio.play("key" if event.delete or self.keyboard.insert(event.text) else "refuse")
        self._show_text()

    def edit(self, event: pygame.Event) -> None:
        key = editor_key(event) if event.type == pygame.KEYDOWN else ""
        if key == UNDO and self._history.done:
            self._restore(self._history.undo()[0])
        elif key == REDO and self._history.undone:
            self._restore(self._history.redo()[1])
        elif self._in_line:
            self._line.feed(event)
            self.keyboard.text, self.keyboard.selection = self._line.text, self._line.selection
            self._note_change()

    def _note_change(self) -> None:
        if self.keyboard.text != self._noted:
            self._history.add((self._noted, self.keyboard.text))
            self._noted = self.keyboard.text

    def _restore(self, text: str) -> None:
        self.audio.play("key")
        self.keyboard.text = self._noted = text
        self._show_text()

    def _show_text(self) -> None:
        self._note_change()
        keyboard = self.keyboard
        self._in_line = can_show(keyboard.text)
        if not self._in_line:
            keyboard.selection = (len(keyboard.text),) * 2
        elif (keyboard.text, keyboard.selection) != (self._line.text, self._line.selection):
            self._line.show(keyboard.text, keyboard.selection[0])

    def handle(self, action: Action) -> None:
        unchanged = self.keyboard.text == self._before
        if action.button is Button.START or (action.button is Button.EAST and unchanged):
            self.go_back()
        elif action.button is Button.EAST:
            self._keep()
        else:
            self.keyboard.handle(action)
            self._show_text()
            if self.keyboard.done:
                self._keep()

    def _keep(self) -> None:
        self.audio.play("select")
        self.stack.pop()
        self._done(tidy(self.keyboard.text))

    def update(self, dt: float) -> None:
        super().update(dt)
        self.keyboard.update(dt)
        self._line.update(0 if self.settings.reduced_motion else dt)

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        words = paint.text(
            self.title, (SAFE.left + 180, SAFE.top, SAFE.width - 240, 116), 84, GOLD, outline=6
        )
        paint.disc((words.left - 90, words.centery), 56, CREAM)
        paint.picture(self._picture, (words.left - 90, words.centery), 80)
        self.keyboard.draw(paint, self.press, with_text=not self._in_line)
        if self._in_line:
            self._line.draw(paint)
        paint.text("Or type it on a real keyboard and press Enter", _TIP, 40, WHITE, outline=3)
        pads = self.controls.pads  # of the real keyboard's keys only Esc is a button here
        prompts = [*(self.keyboard.prompts if pads else ()), Prompt(Button.START, "Never mind")]
        self.show_prompts(paint, prompts, pads or [LEFT_KEYS])
