"""The on-screen keyboard: what can be done on it, and where its cursor is."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

import pygame

from game.engine.audio.mixer import Audio
from game.engine.input.actions import Button, Via
from game.engine.tween import Tween
from game.engine.window import show_candidates_at
from game.offers.offer import Act, Offer, Steering
from game.rules.match_game.questions import Answer
from game.rules.match_game.writing import LONGEST_ANSWER, tidy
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
from game.ui.text_line import TextLine, Typed


class OnScreenKeyboard:
    """A screen lists its `offers` for the writer's device and for the pointer. A phone has its own keys."""

    def __init__(
        self,
        area: pygame.Rect,
        settings: Settings,
        audio: Audio,
        suggest: Callable[[str], Sequence[Answer]] | None,
        limit: int = LONGEST_ANSWER,
        fits: Callable[[str], bool] = lambda text: True,
        *,
        written: Act = lambda: None,
        pages: Sequence[Page] = WORD_PAGES,
        caret_moves: bool = False,
    ) -> None:
        """`written` is called after each press, click or stroke, when `text` and `done` may have changed."""
        self.done = False
        self.layout = "pad"  # whose buttons the keys show
        self.jumps_to_words = True  # False where that button is needed for going back
        self.may_be_empty = False
        self.refusal = ""  # why the latest press did nothing
        self.page = pages[0]
        self.cursor: Cell = keys.FIRST_KEY
        self.words: Sequence[Answer] = ()  # the completions on show
        self.places = Places(area, with_words=suggest is not None)
        place = art.text_room(self.places.line) if caret_moves else None
        self._line = TextLine("", limit, fits, place, settings.text_scale)
        show_candidates_at(art.text_room(self.places.line))
        self._settings = settings
        self._audio = audio
        self._suggest = suggest
        self._written = written
        self._pages = pages
        self._picture: str | None = None
        self._last_key = self.cursor
        self._seconds = 0.0
        self._pressed = Tween(settings, 0.16)
        self._refused = Tween(settings, 0.35)

    @property
    def text(self) -> str:
        return self._line.text

    @text.setter
    def text(self, text: str) -> None:
        self._line.text = text
        self._find_words()

    def offers(self) -> list[Offer]:
        on_words, any_words = self.cursor[1] == WORD_ROW, bool(self.words)
        jump = self._button("Letters" if on_words else "More words", self._jump, art.TO_WORDS, any_words)
        return [
            *self.clicks(),
            Steering("Move", move=partial(self._do, self._move), sound=""),
            self._button("Choose" if on_words else "Type", self._choose, Button.SOUTH),
            self._button("First word", self._take_first, art.TAKE_FIRST, any_words),
            *([jump] if self.jumps_to_words else []),
            *self._shortcuts,
        ]

    def clicks(self) -> list[Offer]:
        """Returns those of its offers that are for the pointer alone."""
        words = (self._click_on(word.text, (index, WORD_ROW)) for index, word in enumerate(self.words))
        return [*self._keys, *words]

    def type(self, event: pygame.Event) -> None:
        """The real keyboard writes in the same line."""
        typed = self._line.feed(event)
        if typed is Typed.ENTER:
            self._do(self._press, Command.DONE)
        elif typed is Typed.REFUSED:
            self._do(self._refuse, self._line.refusal)
        elif typed is not Typed.NOTHING:
            self._do(self._find_words)

    def update(self, dt: float) -> None:
        self._seconds += dt
        self._pressed.update(dt)
        self._refused.update(dt)
        self._line.update(0 if self._settings.reduced_motion else dt)

    def paint(self, paint: Painter) -> None:
        places, (column, row) = self.places, self.cursor
        art.paint_tray(paint, places, self.page, self.layout, self.cursor)
        self._paint_line(paint)
        for index in range(WORDS if self._suggest else 0):
            art.paint_word(paint, places.word(index), self.words[index] if index < len(self.words) else None)
        focus = places.rect(self.cursor).inflate(6, 6).move(0, self._pressed.hop(8))
        art.paint_focus(paint, focus)
        if row == WORD_ROW:
            art.paint_word(paint, focus, self.words[column], focused=True)
        else:
            art.paint_key(paint, focus, self.page[row][column], self.page, self.layout, focused=True)
        can_jump = self.jumps_to_words and row != WORD_ROW
        buttons = (art.TAKE_FIRST, art.TO_WORDS) if can_jump else (art.TAKE_FIRST,)
        for index, button in enumerate(buttons[: len(self.words)]):
            art.paint_word_button(paint, places.word(index), button, self.layout)

    def place_of(self, cell: Cell) -> pygame.Rect:
        return self.places.rect(cell)

    def _paint_line(self, paint: Painter) -> None:
        line = self._line
        rect = self.places.line.move(self._refused.shake(14), 0)
        art.paint_line(paint, rect, self.refusal or f"{len(self.text)} / {line.longest}", self._picture)
        if line.paints_itself:
            line.paint(paint)
        else:
            art.paint_text(paint, rect, self.text, self._settings.reduced_motion or self._seconds % 1 < 0.6)

    @cached_property
    def _keys(self) -> list[Offer]:
        """Each is known by what it types on the first page."""
        rows = enumerate(self._pages[0])
        return [self._click_on(key, (column, row)) for row, line in rows for column, key in enumerate(line)]

    @cached_property
    def _shortcuts(self) -> list[Offer]:
        """Their keys show their buttons, so only the one that finishes has a prompt as well."""

        def shortcut(key: Command, prompt: bool = False, picture: str = "") -> Offer:
            return self._button(key, partial(self._press, key), art.SHORTCUTS[key], prompt, picture)

        return [shortcut(Command.DELETE), shortcut(Command.SPACE), shortcut(Command.DONE, True, "✅")]

    def _button(self, label: str, act: Act, button: Button, prompt: bool = True, picture: str = "") -> Offer:
        act = partial(self._do, act)
        return Offer(label, picture, act, button=button, via=Via.TV, prompt=prompt, sound="")

    def _click_on(self, label: str, cell: Cell) -> Offer:
        act, hover = partial(self._do, self._click, cell), partial(self._go, cell)
        return Offer(label, "", act, place=self.places.rect(cell), via=Via.POINTER, sound="", hover=hover)

    def _do(self, act: Callable[..., object], *arguments: object) -> None:
        if self.done:
            return
        self.refusal, self._seconds = "", 0.0
        act(*arguments)
        # Moves, letters and words all sound alike, or a listener could count the way to each key.
        self._audio.play("refuse" if self.refusal else "select" if self.done else "key")
        self._written()

    def _click(self, cell: Cell) -> None:
        self._go(cell)
        self._choose()

    def _go(self, cell: Cell) -> None:
        if self.cursor[1] != WORD_ROW:
            self._last_key = self.cursor
        self.cursor = cell

    def _move(self, across: int, down: int) -> None:
        column, row = self.cursor
        if across:
            self._go(((column + across) % (len(self.words) if row == WORD_ROW else COLUMNS), row))
        elif row == WORD_ROW:
            self._go((self._last_key[0], 0 if down > 0 else ROWS - 1))
        else:
            row += down
            if 0 <= row < ROWS and self.places.key((column, row)) == self.places.key(self.cursor):
                row += down  # Done is two rows tall
            if self.words and not 0 <= row < ROWS:
                self._go((min(column * WORDS // COLUMNS, len(self.words) - 1), WORD_ROW))
            else:
                self._go((column, row % ROWS))

    def _jump(self) -> None:
        if not self.words:
            self._refuse_words()
        elif self.cursor[1] == WORD_ROW:
            self.cursor = self._last_key
        else:
            self._go((min(1, len(self.words) - 1), WORD_ROW))  # the first has a button of its own

    def _choose(self) -> None:
        column, row = self.cursor
        self._pressed.start()
        if row == WORD_ROW:
            self._take(self.words[column])
        else:
            self._press(self.page[row][column])

    def _take_first(self) -> None:
        if self.words:
            self._take(self.words[0])
        else:
            self._refuse_words()

    def _take(self, word: Answer) -> None:
        self.text = word.text
        self._picture = word.picture
        self.page, self.cursor = self._pages[0], keys.DONE_KEY

    def _press(self, key: Key) -> None:
        if key is Command.ACCENTS:
            self.page = self._pages[(self._pages.index(self.page) + 1) % len(self._pages)]
        elif key is Command.DONE and (self.may_be_empty or self.text.strip()):
            self.text, self.done = tidy(self.text), True
        elif isinstance(key, Command) and not self.text.strip():
            self._refuse("Pick a letter first")
        elif key is Command.DELETE:
            self._line.delete()
            self._find_words()
        else:
            self._add(" " if key is Command.SPACE else key)

    def _add(self, character: str) -> None:
        if not self._line.insert(character if self.text else keys.capital(character)):
            self._refuse(self._line.refusal)
            return
        self._find_words()
        if character != "_":  # a blank is several of them
            self.page = self._pages[0]

    def _find_words(self) -> None:
        text = self.text
        offered = self._suggest(text) if self._suggest and text else ()
        fitting = [word for word in offered if len(word.text) <= self._line.longest]
        self._picture = next((w.picture for w in fitting if w.text.casefold() == text.casefold()), None)
        self.words = fitting[:WORDS]
        if self.cursor[1] == WORD_ROW:
            self.cursor = self._last_key

    def _refuse_words(self) -> None:
        self._refuse("No words to offer" if self._suggest and self.text else "Pick a letter")

    def _refuse(self, why: str) -> None:
        self.refusal = why
        self._refused.start()
