"""The parent says which column is what, over the file's first rows, and sees the reading change."""

from dataclasses import replace
from functools import partial
from itertools import product

import pygame

from game.engine.input.actions import Button, Device
from game.match_game.decks import Deck, DeckError, Doubt, Role
from game.match_game.family_pictures import pictures_by_name
from game.match_game.screens.set_up.dropping.dropped_file import DroppedFile
from game.match_game.screens.set_up.dropping.question_rows import WIDTH, paint_questions
from game.offers.grid import Entry, Grid, Listing
from game.offers.heading import Heading
from game.offers.offer import Offer, OnPhone, back_offer
from game.phones.view import Style
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, MINT, MIST, NIGHT, SAFE, SKY, WHITE
from game.ui.text import SMALLEST, fit
from game.ui.words import counted

_ROLES = {Role.QUESTION: ("Question", SKY), Role.ANSWER: ("Answer", MINT), Role.IGNORED: ("Leave out", MIST)}
_IN_VIEW, _PITCH, _CHOICE, _CELL, _CELLS = 5, 324, 56, 38, 4
_GAPS = (36, 8)
_MARK = "These are the file's first rows. Mark what each column holds."
_ADVICE = pygame.Rect(SAFE.left, 146, SAFE.width, 80)
_CHOICES = pygame.Rect(SAFE.left + 72, 252, _IN_VIEW * _PITCH - _GAPS[0], len(_ROLES) * _CHOICE - _GAPS[1])
_READING = pygame.Rect(SAFE.left + 20, 660, WIDTH, 286)


class ColumnChooser(Screen):
    def __init__(self, couch: Couch, file: DroppedFile) -> None:
        super().__init__(couch)
        self._file = file
        self._before = file.chosen
        self.grid = Grid(_CHOICES, _IN_VIEW, len(_ROLES), _GAPS, sideways=True)
        self._refused_at: int | None = None  # the focus, when a mark was last refused

    @property
    def heading(self) -> Heading:
        advice = "Mark another column as the question first." if self._refused else _MARK
        return Heading("Which column is what?", "📊", advice)

    @property
    def _refused(self) -> bool:
        return self._refused_at == self.grid.at

    @property
    def _choices(self) -> list[tuple[int, Role]]:
        return list(product(range(len(self._file.columns)), _ROLES))

    def offers(self, device: Device) -> list[Entry]:
        guess = Offer(
            "Let the game guess", "", partial(self._file.choose, None), button=Button.WEST, sound="flip"
        )
        return [
            Listing(self.grid, self._choices, self._offer),
            Offer("That's right", "👍", self._agree, button=Button.NORTH, also=(Button.START,)),
            *([guess] if self._file.chosen else []),
            replace(back_offer(self._go_back), also=()),
        ]

    def _offer(self, choice: tuple[int, Role]) -> Offer:
        column, role = choice
        title = f"Column {column + 1}: {', '.join(filter(None, self._cells(column)))}"
        look = OnPhone(Style.SMALL, chosen=self._file.columns[column] is role, title=title)
        mark = partial(self._mark, column, role)
        return Offer(
            _ROLES[role][0], "", mark, verb="Mark", verb_picture="✅", says=(), sound="", on_phone=look
        )

    def _cells(self, column: int) -> list[str]:
        """Returns as much of each of its first cells as there is room for."""
        cells = (row[column] if column < len(row) else "" for row in self._file.sample[:_CELLS])
        return ["".join(fit(cell, (_PITCH - 44, _CELL), SMALLEST).lines).strip() for cell in cells]

    def _mark(self, column: int, role: Role) -> None:
        self._refused_at = None if self._file.mark(column, role) else self.grid.at
        self.audio.play("refuse" if self._refused else "peg")

    def _agree(self) -> None:
        file = self._file
        if isinstance(file.reading, Deck) and Doubt.COLUMNS in dict(file.reading.doubts):  # not to ask again
            file.choose(file.columns)
        self.stack.pop()

    def _go_back(self) -> None:
        self._file.choose(self._before)
        self.stack.pop()

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self._refused:
            self._refused_at = None

    def paint(self, paint: Painter) -> None:
        file, heading = self._file, self.heading
        paint.backdrop()
        paint.text(heading.title, (SAFE.left, SAFE.top, SAFE.width, 88), 68, GOLD, outline=5)
        paint.panel(_ADVICE, CORAL if self._refused else CREAM, 30, 0)
        paint.text(heading.note, _ADVICE.inflate(-48, -12), 34)
        for (column, role), box, focused in self.grid.cells(self._choices):
            if role is Role.QUESTION:  # the top one
                self._paint_column(paint, column, box)
            _paint_choice(paint, box, role, file.columns[column] is role, focused)
        for way, place in self.grid.arrows.items():
            paint.arrow(place.move(way * 16, 0).center, 48, (way, 0), GOLD)
        count = f"Read like this, it has {counted(len(file.questions), 'question')}"
        paint.text("Reading…" if file.busy else count, (SAFE.left, 598, SAFE.width, 56), 38, WHITE, outline=3)
        if isinstance(file.reading, DeckError):
            paint.panel(_READING, CORAL, 30, 0)
            paint.text(str(file.reading), _READING.inflate(-80, -40), 38)
        paint_questions(paint, file.questions, 0, _READING, 1, pictures_by_name(self.party))

    def _paint_column(self, paint: Painter, column: int, top_choice: pygame.Rect) -> None:
        panel = top_choice.inflate(24, 24)
        panel.height = _CHOICES.height + _CELLS * _CELL + 36
        paint.panel(panel, INK, 24, 0)
        colour = MIST if self._file.columns[column] is Role.IGNORED else WHITE
        for row, cell in enumerate(self._cells(column)):
            box = (panel.left + 16, _CHOICES.bottom + 12 + row * _CELL, panel.width - 32, _CELL)
            paint.text(cell, box, SMALLEST, colour, "left")


def _paint_choice(paint: Painter, box: pygame.Rect, role: Role, marked: bool, focused: bool) -> None:
    name, colour = _ROLES[role]
    paint.panel(box, colour if marked else NIGHT, 20, 0)
    if marked:
        paint.picture("✔️", (box.left + 32, box.centery), 32)
    paint.text(name, box.inflate(-112, -8), 30, INK if marked else WHITE)
    if focused:
        paint.ring(box.inflate(10, 10), GOLD, 24, 6)
