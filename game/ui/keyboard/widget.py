"""The on-screen keyboard: what each press does."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.audio.mixer import Audio
from game.engine.input.actions import CROSS, DIRECTIONS, Action, Button
from game.engine.tween import Tween
from game.rules.match_game.questions import Answer
from game.rules.match_game.writing import LONGEST_ANSWER, accepts, tidy
from game.storage.settings import Settings
from game.ui.keyboard import art, keys
from game.ui.keyboard.keys import (
    COLUMNS,
    ROWS,
    WORD_PAGES,
    WORD_ROW,
    WORDS,
    Cell,
    Command,
    Key,
    Page,
    Places,
)
from game.ui.painter import Painter
from game.ui.prompts import Prompt

_COMMANDS = {button: command for command, button in art.SHORTCUTS.items()}


class OnScreenKeyboard:
    """Give it only its writer's actions. Set `text` to start from something, and `layout` for a keyboard."""

    def __init__(
        self,
        area: pygame.Rect,
        settings: Settings,
        audio: Audio,
        suggest: Callable[[str], Sequence[Answer]] | None,
        limit: int = LONGEST_ANSWER,
        fits: Callable[[str], bool] = lambda text: True,
        pages: Sequence[Page] = WORD_PAGES,
    ) -> None:
        self.done = False
        self.layout = "pad"  # whose buttons the keys show; it follows the last press
        self.jumps_to_words = True  # False where that button is needed for going back
        self.may_be_empty = False
        self._pages = pages
        self.page = pages[0]
        self.cursor: Cell = keys.FIRST_KEY
        self.words: Sequence[Answer] = ()  # the completions on show
        self._audio = audio
        self._suggest = suggest
        self._limit = limit
        self._fits = fits
        self._places = Places(area, with_words=suggest is not None)
        self._text = ""
        self.selection = (0, 0)  # what the next character replaces
        self._picture: str | None = None
        self._last_key = self.cursor
        self._refusal = ""
        self._seconds = 0.0
        self._pressed = Tween(settings, 0.16)
        self._refused = Tween(settings, 0.35)

    @property
    def text(self) -> str:
        return self._text

    @text.setter
    def text(self, text: str) -> None:
        self._text, self.selection = text, (len(text), len(text))
        offered = self._suggest(text) if self._suggest and text else ()
        fitting = [word for word in offered if len(word.text) <= self._limit]
        self._picture = next((w.picture for w in fitting if w.text.casefold() == text.casefold()), None)
        self.words = fitting[:WORDS]
        if self.cursor[1] == WORD_ROW:
            self.cursor = self._last_key

    @property
    def prompts(self) -> list[Prompt]:
        on_words = self.cursor[1] == WORD_ROW
        prompts = [Prompt(CROSS, "Move"), Prompt(Button.SOUTH, "Choose" if on_words else "Type")]
        if self.words:
            prompts.append(Prompt(art.TAKE_FIRST, "First word"))
        if self.words and self.jumps_to_words:
            prompts.append(Prompt(art.TO_WORDS, "Letters" if on_words else "More words"))
        return [*prompts, Prompt(art.SHORTCUTS[Command.DONE], "Done", "✅")]

    @property
    def line(self) -> pygame.Rect:
        """Where the text is shown."""
        return art.text_room(self._places.line)

    def insert(self, addition: str) -> bool:
        """False if it may not be written there."""
        start, end = self.selection
        room = self._limit - len(self.text[end:])
        if allowed := accepts(self.text[:start], addition, room):
            self._replace(start, end, addition)
        return allowed

    def delete(self) -> None:
        start, end = self.selection
        self._replace(start if start < end else max(0, start - 1), end, "")

    def _replace(self, start: int, end: int, addition: str) -> None:
        self.text = self.text[:start] + addition + self.text[end:]
        self.selection = (start + len(addition),) * 2

    def place_of(self, cell: Cell) -> pygame.Rect:
        return self._places.rect(cell)

    def handle(self, action: Action) -> None:
        button = action.button
        if self.done or button in (Button.START, Button.SELECT):
            return
        self.layout = action.layout
        self._refusal = ""
        self._seconds = 0.0
        if button in DIRECTIONS:
            self._move(*DIRECTIONS[button])
        elif button in _COMMANDS:
            self._press(_COMMANDS[button])
        elif button is Button.SOUTH:
            self._choose()
        elif not self.words:
            self._refuse("No words to offer" if self._suggest and self.text else "Pick a letter")
        elif button is art.TAKE_FIRST:
            self._take(self.words[0])
        elif self.cursor[1] == WORD_ROW:
            self.cursor = self._last_key
        else:
            self._go((min(1, len(self.words) - 1), WORD_ROW))  # the first has a button of its own
        # Moves, letters and words all sound alike, or a listener could count the way to each key.
        self._audio.play("refuse" if self._refusal else "select" if self.done else "key")

    def update(self, dt: float) -> None:
        self._seconds += dt
        self._pressed.update(dt)
        self._refused.update(dt)

    def draw(
        self, paint: Painter, press: Callable[[Button], object] | None = None, with_text: bool = True
    ) -> None:
        """With `press`, a click moves to a key and has its screen press the bottom button."""
        places = self._places
        if press:
            for cell, rect in places.cells(len(self.words)):
                paint.clickable(rect, partial(self._click, cell, press), partial(self._go, cell))
        look = (self._suggest is not None, self.page, self.layout, paint.settings.text_scale)
        art.tray(places.area.size, *look).draw(paint.surface, places.area.topleft)
        note = self._refusal or f"{len(self.text)} / {self._limit}"
        caret = paint.settings.reduced_motion or self._seconds % 1 < 0.6
        line = places.line.move(self._refused.shake(14), 0)
        art.paint_line(paint, line, self.text * with_text, note, self._picture, caret and with_text)
        for index in range(WORDS if self._suggest else 0):
            art.paint_word(paint, places.word(index), self.words[index] if index < len(self.words) else None)
        column, row = self.cursor
        focus = self.place_of(self.cursor).inflate(6, 6).move(0, self._pressed.hop(8))
        art.paint_focus(paint, focus)
        if row == WORD_ROW:
            art.paint_word(paint, focus, self.words[column], focused=True)
        else:
            art.paint_key(paint, focus, self.page[row][column], self.page, self.layout, focused=True)
        buttons = (
            (art.TAKE_FIRST,)
            if row == WORD_ROW or not self.jumps_to_words
            else (art.TAKE_FIRST, art.TO_WORDS)
        )
        for index, button in enumerate(buttons[: len(self.words)]):
            art.paint_word_button(paint, places.word(index), button, self.layout)

    def _click(self, cell: Cell, press: Callable[[Button], object]) -> None:
        self._go(cell)
        press(Button.SOUTH)

    def _go(self, cell: Cell) -> None:
        if self.cursor[1] != WORD_ROW:
            self._last_key = self.cursor
        self.cursor = cell

    def _move(self, dx: int, dy: int) -> None:
        column, row = self.cursor
        if dx:
            self._go(((column + dx) % (len(self.words) if row == WORD_ROW else COLUMNS), row))
        elif row == WORD_ROW:
            self._go((self._last_key[0], 0 if dy > 0 else ROWS - 1))
        else:
            row += dy
            if 0 <= row < ROWS and self._places.key((column, row)) == self._places.key(self.cursor):
                row += dy  # Done is two rows tall
            if self.words and not 0 <= row < ROWS:
                self._go((min(column * WORDS // COLUMNS, len(self.words) - 1), WORD_ROW))
            else:
                self._go((column, row % ROWS))

    def _choose(self) -> None:
        column, row = self.cursor
        self._pressed.start()
        if row == WORD_ROW:
            self._take(self.words[column])
        else:
            self._press(self.page[row][column])

    def _take(self, word: Answer) -> None:
        self.text = word.text
        self._picture = word.picture
        self.page, self.cursor = self._pages[0], keys.DONE_KEY

    def _press(self, key: Key) -> None:
        if key is Command.ACCENTS:
            self.page = self._pages[(self._pages.index(self.page) + 1) % len(self._pages)]
        elif key is Command.DONE and (self.may_be_empty or self.text.strip()):
            self._text = tidy(self.text)
            self.done = True
        elif isinstance(key, Command) and not self.text.strip():
            self._refuse("Pick a letter first")
        elif key is Command.DELETE:
            self.delete()
        else:
            self._add(key if isinstance(key, str) else " ")

    def _add(self, character: str) -> None:
        character = character if self.text else keys.capital(character)
        start, end = self.selection
        if len(self.text) - (end - start) >= self._limit or not self._fits(self.text + character):
            self._refuse("No more room")
            return
        if not self.insert(character):
            self._refuse("One space is enough")
            return
        if character != "_":  # a blank is several of them
            self.page = self._pages[0]

    def _refuse(self, why: str) -> None:
        self._refusal = why
        self._refused.start()
