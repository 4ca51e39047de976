"""The parent says which column is what, over the file's first rows, and sees the reading change."""

from functools import partial

import pygame

from game.engine.input.actions import CROSS, DIRECTIONS, Action, Button
from game.engine.wording import word
from game.match_game.decks import DeckError, Role
from game.match_game.screens.set_up.dropping.draft import Draft
from game.match_game.screens.set_up.dropping.question_rows import WIDTH, paint_questions
from game.shell.couch import Couch
from game.shell.old_screen import OldScreen
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, MINT, MIST, NIGHT, SAFE, SKY, WHITE
from game.ui.prompts import Prompt
from game.ui.text import SMALLEST, fit
from game.ui.words import counted

TITLE = "Which column is what?"
_ROLES = {Role.QUESTION: ("Question", SKY), Role.ANSWER: ("Answer", MINT), Role.IGNORED: ("Leave out", MIST)}
_IN_VIEW, _PITCH, _CHOICE, _CELL, _CELLS = 5, 324, 56, 38, 4
_ADVICE = pygame.Rect(SAFE.left, 146, SAFE.width, 80)
_TABLE = pygame.Rect(SAFE.left + 60, 240, _IN_VIEW * _PITCH - 12, 3 * _CHOICE + _CELLS * _CELL + 28)
_READING = pygame.Rect(SAFE.left + 20, 660, WIDTH, 286)


class ColumnChooser(OldScreen):
    def __init__(self, couch: Couch, draft: Draft) -> None:
        super().__init__(couch)
        self._draft = draft
        self._before = draft.chosen
        self._advice = draft.reading.doubt or "These are the file's first rows. Mark what each column holds."
        self._column = self._row = self._first = 0
        self._refused = False

    @property
    def title_lines(self) -> tuple[str, ...]:
        return (word(TITLE),)

    @property
    def prompts(self) -> list[Prompt]:
        return [
            Prompt(CROSS, "Move"),
            Prompt(Button.SOUTH, "Mark", "✅"),
            Prompt(Button.NORTH, "That's right", "👍"),
            *[Prompt(Button.WEST, "Let the game guess")] * bool(self._draft.chosen),
            Prompt(Button.EAST, "Back"),
        ]

    def handle(self, action: Action) -> None:
        draft, button = self._draft, action.button
        self._refused = False
        if button in DIRECTIONS:
            dx, dy = DIRECTIONS[button]
            self._focus(self._column + dx, (self._row + dy) % len(_ROLES))
            self.audio.play("move")
        elif button is Button.SOUTH:
            self._mark(self._column, self._row)
        elif button is Button.WEST:
            draft.choose(None)
            self.audio.play("flip")
        elif button in (Button.NORTH, Button.START):
            if draft.reading.doubt and Role.QUESTION in draft.columns:  # so that it is not asked again
                draft.choose(draft.columns)
            self.audio.play("select")
            self.stack.pop()
        elif button is Button.EAST:
            draft.choose(self._before)
            self.go_back()

    def scroll(self, by: int) -> None:
        self._turn_to(self._first + by)

    def _turn_to(self, first: int) -> None:
        self._first = max(0, min(first, len(self._draft.columns) - _IN_VIEW))
        self._column = max(self._first, min(self._column, self._first + _IN_VIEW - 1))

    def _focus(self, column: int, row: int) -> None:
        self._column, self._row = max(0, min(column, len(self._draft.columns) - 1)), row
        self._first = max(min(self._first, self._column), self._column - _IN_VIEW + 1)

    def _mark(self, column: int, row: int) -> None:
        self._focus(column, row)
        self._refused = not self._draft.give(self._column, list(_ROLES)[row])
        self.audio.play("refuse" if self._refused else "peg")

    def paint(self, paint: Painter) -> None:
        draft, columns = self._draft, self._draft.columns
        paint.backdrop()
        paint.text(TITLE, (SAFE.left, SAFE.top, SAFE.width, 88), 68, GOLD, outline=5)
        paint.panel(_ADVICE, CORAL if self._refused else CREAM, 30, 0)
        advice = "Mark another column as the question first." if self._refused else self._advice
        paint.text(advice[0].upper() + advice[1:], _ADVICE.inflate(-48, -12), 34)
        for column, role in list(enumerate(columns))[self._first : self._first + _IN_VIEW]:
            self._paint_column(paint, column, role)
        for side, x in ((-1, SAFE.left + 26), (1, SAFE.right - 26)):
            if 0 <= self._first + side <= len(columns) - _IN_VIEW:
                paint.arrow((x, _TABLE.centery), 48, (side, 0), GOLD)
                turn = partial(self._turn_to, self._first + side * _IN_VIEW)
                self.clickable(pygame.Rect(x - 30, _TABLE.top, 60, _TABLE.height), turn)
        count = (
            "Reading…"
            if draft.busy
            else f"Read like this, it has {counted(len(draft.questions), 'question')}"
        )
        paint.text(count, (SAFE.left, 598, SAFE.width, 56), 38, WHITE, outline=3)
        if isinstance(draft.reading, DeckError):
            paint.panel(_READING, CORAL, 30, 0)
            paint.text(str(draft.reading), _READING.inflate(-80, -40), 38)
        paint_questions(paint, draft.questions, 0, _READING, 1)
        self.show_prompts(paint, self.prompts)

    def _paint_column(self, paint: Painter, column: int, role: Role) -> None:
        left, width = _TABLE.left + (column - self._first) * _PITCH, _PITCH - 12
        paint.panel((left, _TABLE.top, width, _TABLE.height), INK, 24, 0)
        for row, (each, (name, colour)) in enumerate(_ROLES.items()):
            box = pygame.Rect(left + 12, _TABLE.top + 12 + row * _CHOICE, width - 24, _CHOICE - 8)
            paint.panel(box, colour if each is role else NIGHT, 20, 0)
            if each is role:
                paint.picture("✔️", (box.left + 32, box.centery), 32)
            paint.text(name, box.inflate(-112, -8), 30, INK if each is role else WHITE)
            if (column, row) == (self._column, self._row):
                paint.ring(box.inflate(10, 10), GOLD, 24, 6)
            self.clickable(box, partial(self._mark, column, row), partial(self._focus, column, row))
        for row, cells in enumerate(self._draft.sample[:_CELLS]):
            box = pygame.Rect(left + 16, _TABLE.top + 16 + 3 * _CHOICE + row * _CELL, width - 32, _CELL)
            beginning = fit("".join(cells[column : column + 1]), box.size, SMALLEST).lines
            paint.text("".join(beginning), box, SMALLEST, MIST if role is Role.IGNORED else WHITE, "left")
