"""Switches editions on and off, says what is wrong with a family's file, and starts a new one."""

from functools import partial
from pathlib import Path

import pygame

from game.engine.input.actions import CROSS, DIRECTIONS, Action, Button
from game.engine.input.targets import Rows
from game.engine.tween import Tween
from game.engine.wording import word
from game.match_game.decks import DeckError
from game.match_game.library import Edition, Library
from game.match_game.screens.editor.screen import DeckEditor
from game.match_game.screens.set_up import edition_cards as art
from game.match_game.screens.set_up.edition_tools import paint_tools
from game.shell.couch import Couch
from game.shell.dialogs.folder_notice import FolderNotice
from game.shell.dialogs.notice import Notice
from game.shell.old_screen import OldScreen
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, SAFE, WHITE
from game.ui.prompts import Prompt
from game.ui.words import counted

COLUMNS, _ROWS = 5, 3
_PITCH = (340, 224)
_GRID = pygame.Rect(SAFE.left + 12, 180, COLUMNS * _PITCH[0] - 22, _ROWS * _PITCH[1] - 20)
_ABOUT = pygame.Rect(SAFE.left, 854, SAFE.width, 92)
_REREAD_SECONDS = 1.0
_LAST_ONE = "The game needs some questions! Switch another edition on first."

Card = Edition | DeckError | None  # None is "Make your own"


def _name(card: Card) -> Path | None:
    """The same while a file is edited, broken and mended."""
    return card.deck.path if isinstance(card, Edition) else card.path if card else None


class Editions(OldScreen):
    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self._library = couch.shared(Library)
        self.cards = self._cards()
        self._at = 1
        self._top_row = 0
        self._unread_for = 0.0
        self._making = self._refused = False
        self._pressed = Tween(self.settings, 0.3)

    @property
    def focused(self) -> Card:
        return self.cards[self._at]

    @property
    def focus_lines(self) -> tuple[str, ...]:
        card = self.focused
        if isinstance(card, Edition):
            return word(card.deck.name), word("On" if card in self._library.playing else "Off")
        return (word("A file to mend" if card else "Make your own"),)

    @property
    def about(self) -> str:
        card = self.focused
        if self._refused:
            return _LAST_ONE
        if card is None:
            return "Write your own questions here or in a spreadsheet, or drop a file of them on this window."
        if isinstance(card, DeckError):
            return str(card)
        if card.deck.built_in:
            return "For example: " + "  •  ".join(each.text for each in card.deck.questions[:2])
        written = len(card.for_writing)
        return f"Your file {card.deck.path.name}" + (
            f"  •  {counted(written, 'question')} to answer by writing" if written else ""
        )

    @property
    def prompts(self) -> list[Prompt]:
        card, playing = self.focused, self._library.playing
        if isinstance(card, Edition):
            alone = playing == (card,)
            own = [
                Prompt(Button.SOUTH, "Switch off" if card in playing else "Switch on"),
                Prompt(Button.WEST, "All on", "📚") if alone else Prompt(Button.WEST, "Only this one", "☝️"),
                Prompt(Button.NORTH, "Look inside", "💬"),
                Prompt(Button.SELECT, "Edit", "✏️"),
            ]
        elif card:
            own = [Prompt(Button.SOUTH, "See why", "🔧")]
        else:
            own = [
                Prompt(Button.SOUTH, "Write your own", "✏️"),
                Prompt(Button.NORTH, "Use a spreadsheet", "📄"),
            ]
        return [Prompt(CROSS, "Move"), *own, Prompt(Button.EAST, "Back")]

    def handle(self, action: Action) -> None:
        if self.party.people and self.is_newcomer(action):
            return
        self._follow_library()
        button, card = action.button, self.focused
        self._refused = False
        if button in (Button.EAST, Button.START):
            self.go_back()
        elif button in DIRECTIONS:
            self._move(*DIRECTIONS[button])
        elif isinstance(card, Edition):
            self._press_edition(card, button)
        elif button is Button.SOUTH:
            self.audio.play("select")
            self._explain(card) if card else self.stack.push(DeckEditor(self.couch, None))
        elif button is Button.NORTH and not card:
            self.audio.play("select")
            self._make_own()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._pressed.update(dt)
        self._unread_for += dt
        if self._unread_for > _REREAD_SECONDS and not self._library.busy:
            self._unread_for = 0.0
            self._library.reread()
        self._follow_library()

    def _cards(self) -> list[Card]:
        return [None, *self._library.errors, *self._library.editions]

    def _follow_library(self) -> None:
        """The focus stays on its file as others come and go."""
        cards = self._cards()
        if cards != self.cards:
            name, self.cards = _name(self.focused), cards
            nearest = min(self._at, len(cards) - 1)
            self._focus(next((at for at, card in enumerate(cards) if _name(card) == name), nearest))

    def _move(self, dx: int, dy: int) -> None:
        row, column = divmod(self._at, COLUMNS)
        below = min((row + dy) % self._row_count * COLUMNS + column, len(self.cards) - 1)
        self._focus((below + dx) % len(self.cards))
        self.audio.play("move")

    @property
    def _row_count(self) -> int:
        return -(-len(self.cards) // COLUMNS)

    def _focus(self, at: int) -> None:
        self._at, row = at, at // COLUMNS
        self._top_row = max(min(self._top_row, row, self._row_count - _ROWS), row - _ROWS + 1, 0)

    def _click(self, at: int) -> None:
        """A finger cannot hover, so its first tap only moves the focus."""
        self.press(Button.SOUTH) if at == self._at else self._focus(at)

    def _show_from(self, row: int) -> None:
        self._top_row = row
        self._focus(min(max(self._at, row * COLUMNS), (row + _ROWS) * COLUMNS - 1))

    def _press_edition(self, edition: Edition, button: Button) -> None:
        library = self._library
        if button is Button.SOUTH:
            self._refused = not library.switch(edition)
            self.audio.play("refuse" if self._refused else "peg" if edition in library.playing else "flip")
            self._pressed.start()
        elif button is Button.WEST:
            library.play_only(library.editions if library.playing == (edition,) else [edition])
            self.audio.play("deal")
            self._pressed.start()
        elif button is Button.NORTH:
            self.audio.play("select")
            self._look_inside(edition)
        elif button is Button.SELECT:
            self.audio.play("select")
            self.stack.push(DeckEditor(self.couch, edition.deck))

    def _look_inside(self, edition: Edition) -> None:
        deck = edition.deck
        if not deck.built_in:
            self.couch.app.on_drop(deck.path)  # for its preview, with its columns and "Play this deck now"
            return
        words = "\n".join(["It begins:", *(question.text for question in deck.questions[:5])])
        self.stack.push(Notice(self.couch, deck.name, art.look_of(deck)[0], words))

    def _explain(self, error: DeckError) -> None:
        if error.sample:  # saying which column is what may mend it
            self.couch.app.on_drop(error.path)
            return
        folder = self._library.folder
        words = f"{error}\n\nMend it and save, and it will be ready to play. Your decks are in:\n{folder}"
        self.stack.push(FolderNotice(self.couch, "A file to mend", art.WARNING, words, folder))

    def _make_own(self) -> None:
        if not self._making:
            self._making = True
            self._library.make_template(self._made)

    def _made(self, template: Path | DeckError) -> None:
        self._making = False
        folder = self._library.folder
        if not (self.couch.app.running and self in self.stack.visible):
            return
        if isinstance(template, DeckError):
            self.audio.play("refuse")
            words = (
                f"{template}\n\nCheck that the disk has room, and that this folder may be changed:\n{folder}"
            )
            self.stack.push(Notice(self.couch, "No file was made", "🚧", words))
            return
        words = (
            f"“{template.name}” is waiting in this folder:\n{folder}\n\n"
            "1. Open it in a spreadsheet or a text editor.\n"
            "2. Type one question a row, then any answers, most popular first.\n"
            "3. Save it, and it appears here.\n\n"
            "Or drop a spreadsheet or a list of questions on this window."
        )
        self.stack.push(FolderNotice(self.couch, "Make your own", "✏️", words, folder))

    def paint(self, paint: Painter) -> None:
        self._follow_library()  # it may have changed since `update`, or under a notice
        paint.backdrop()
        paint.text("Editions", (SAFE.left, SAFE.top, SAFE.width, 112), 88, GOLD, outline=6)
        playing = self._library.playing
        self._paint_sum(paint, SAFE.left, "✅", f"{len(playing)} of {len(self._library.editions)} on")
        self._paint_sum(paint, SAFE.right - 440, "🃏", counted(self._library.question_count, "question"))
        first, focused = self._top_row * COLUMNS, _GRID
        for place, card in enumerate(self.cards[first : first + _ROWS * COLUMNS]):
            row, column = divmod(place, COLUMNS)
            box = pygame.Rect((_GRID.left + column * _PITCH[0], _GRID.top + row * _PITCH[1]), art.SIZE)
            self._paint_card(paint, box, card, card in playing, first + place == self._at)
            self.clickable(box, partial(self._click, first + place), partial(self._focus, first + place))
            if first + place == self._at:
                focused = box
        if self._row_count > _ROWS:
            share = _GRID.height / self._row_count
            paint.panel((SAFE.right - 16, _GRID.top, 16, _GRID.height), INK, 8, 0)
            thumb = (SAFE.right - 16, _GRID.top + share * self._top_row, 16, max(16, share * _ROWS))
            paint.panel(thumb, GOLD, 8, 0)
            bar = pygame.Rect(SAFE.right - 30, _GRID.top, 50, _GRID.height)
            paint.scrollable(Rows(_GRID, bar, self._top_row, _ROWS, self._row_count, self._show_from))
        paint.panel(_ABOUT, CORAL if self._refused else CREAM, 36, 0)
        words = paint.text(self.about, _ABOUT.inflate(-180, -16), 36)
        if self._refused:
            paint.picture("✋", (words.left - 46, words.centery), 60)
        if self.pointer.in_use:
            paint_tools(paint, focused, self.prompts, self.press)
        self.show_prompts(paint, self.prompts)

    def _paint_card(self, paint: Painter, box: pygame.Rect, card: Card, on: bool, focused: bool) -> None:
        tilt = paint.sway(self.seconds, 1.4, 9) if focused else 0
        if focused:
            box = box.move((self._pressed.shake(14), 0) if self._refused else (0, -self._pressed.hop(12)))
            paint.panel(box.inflate(28, 28), GOLD, 42, 0)
            paint.panel(box.inflate(8, 8), INK, 32, 0)
        if isinstance(card, Edition):
            art.paint_deck(paint, box, card.deck, on, tilt)
        elif card:
            art.paint_broken(paint, box, card, tilt)
        else:
            art.paint_maker(paint, box, tilt)

    def _paint_sum(self, paint: Painter, left: int, picture: str, words: str) -> None:
        pill = pygame.Rect(left, SAFE.top + 20, 440, 72)
        paint.panel(pill, INK, 36, 0)
        place = paint.text(words, (pill.left + 76, pill.top + 8, pill.width - 96, 56), 36, WHITE)
        paint.picture(picture, (place.left - 34, pill.centery), 44)
