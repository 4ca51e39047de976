"""Switches editions on and off, says what is wrong with a family's file, and starts a new one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from game.engine.input.actions import Button, Device, Via
from game.engine.tween import Tween
from game.engine.wording import word
from game.match_game.decks import DeckError
from game.match_game.family_pictures import missing_photographs
from game.match_game.library import Edition, Library, Unconfirmed
from game.match_game.screens.editor.screen import DeckEditor
from game.match_game.screens.set_up import deck_file_menu
from game.match_game.screens.set_up import edition_cards as art
from game.match_game.screens.set_up.deck_file_menu import DeckFileMenu
from game.offers.grid import Entry, Grid, Listing
from game.offers.heading import Heading
from game.offers.offer import Offer, OnPhone
from game.shell.couch import Couch
from game.shell.dialogs.folder_notice import FolderNotice
from game.shell.dialogs.notice import Notice
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, SAFE
from game.ui.words import counted

_COLUMNS, _ROWS = 5, 3
_GAPS = (22, 20)
_GRID = pygame.Rect(SAFE.left + 12, 180, _COLUMNS * 340 - _GAPS[0], _ROWS * 224 - _GAPS[1])
_TOOL = 64
_TOTAL = pygame.Rect(SAFE.left, SAFE.top + 20, 440, 72)
_ABOUT = pygame.Rect(SAFE.left, 854, SAFE.width, 92)
_REREAD_SECONDS = 1.0
_LAST_ONE = "The game needs some questions! Switch another edition on first."

Card = Edition | DeckError | None  # None is "Make your own"


def _path_of(card: Card) -> Path | None:
    """It stays the same while a file is edited, broken and mended."""
    return card.deck.path if isinstance(card, Edition) else card.path if card else None


class Editions(Screen):
    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self._library = couch.shared(Library)
        self.cards = self._cards()
        self.grid = Grid(_GRID, _ROWS, _COLUMNS, _GAPS)
        self.focus.put(1, self.grid)
        self._unread_for = 0.0
        self._making = False
        self._refused_at: int | None = None  # the focus, when the last edition would not switch off
        self._pressed = Tween(self.settings, 0.3)

    @property
    def focused(self) -> Card:
        return self.cards[self.grid.at]

    @property
    def heading(self) -> Heading:
        return Heading("Editions", "📚", self.about, says=())

    @property
    def about(self) -> str:
        card = self.focused
        if self._refused:
            return _LAST_ONE
        if card is None:
            return "Write your own questions here or in a spreadsheet, or drop a file of them on this window."
        if isinstance(card, Unconfirmed):
            return f"{card.path.name} is not played until you have said that it was read rightly."
        if isinstance(card, DeckError):
            return str(card)
        if missing := missing_photographs(card.deck.pictures):
            return f"{missing}."
        if card.deck.built_in:
            return "For example: " + "  •  ".join(each.text for each in card.deck.questions[:2])
        file, written = f"Your file {card.deck.path.name}", len(card.for_writing)
        return f"{file}  •  {counted(written, 'question')} to answer by writing" if written else file

    @property
    def _refused(self) -> bool:
        return self._refused_at == self.grid.at

    def offers(self, device: Device) -> list[Entry]:
        self._follow_library()
        card = self._offer(self.focused)
        return [
            Offer(card.verb, card.verb_picture or "👍", card.act, via=Via.PHONE, sound=card.sound),
            *self._tools(),
            Listing(self.grid, self.cards, self._offer, look_first=True),
            self.back,
        ]

    def _offer(self, card: Card) -> Offer:
        if card is None:
            write = self.opens(partial(DeckEditor, deck=None))
            return Offer("Make your own", "✏️", write, verb="Write your own", verb_picture="✏️")
        if isinstance(card, Unconfirmed):
            check, says = partial(self._explain, card), (word("A file to check"),)
            return Offer(card.path.name, art.TO_CHECK, check, verb="Check it", verb_picture="👀", says=says)
        if isinstance(card, DeckError):
            explain, says = partial(self._explain, card), (word("A file to mend"),)
            return Offer(card.path.name, art.WARNING, explain, verb="See why", verb_picture="🔧", says=says)
        on = card in self._library.playing
        return Offer(
            card.deck.name,
            art.look_of(card.deck)[0],
            partial(self._switch, card),
            verb="Switch off" if on else "Switch on",
            verb_picture="",
            says=(word(card.deck.name), word("On" if on else "Off")),
            sound="",
            on_phone=OnPhone(badge="✅" if on else ""),
        )

    def _tools(self) -> list[Offer]:
        """They are on the focused card too: a mouse would cross other cards on its way to the prompts."""
        card, tools = self.focused, []
        if card is None:
            tools = [Offer("Use a spreadsheet", "📄", self._make_own, button=Button.NORTH)]
        elif isinstance(card, Edition):
            alone = self._library.playing == (card,)
            only = partial(self._play_only, self._library.editions if alone else (card,))
            label, picture = ("All on", "📚") if alone else ("Only this one", "☝️")
            tools = [
                Offer(label, picture, only, button=Button.WEST, sound="deal"),
                Offer("Look inside", "💬", partial(self._look_inside, card), button=Button.NORTH),
                Offer("Edit", "✏️", self.opens(partial(DeckEditor, deck=card.deck)), button=Button.SELECT),
            ]
        if (path := _path_of(card)) and path.parent == self._library.folder:
            file_menu = self.opens(partial(DeckFileMenu, path=path))
            tools.append(Offer("File", deck_file_menu.PICTURE, file_menu, button=Button.RB))
        place = self.grid.place(self.grid.at)
        first = pygame.Rect(place.right - _TOOL, place.bottom - 22, _TOOL, _TOOL)
        return [replace(tool, place=first.move(-index * _TOOL, 0)) for index, tool in enumerate(tools)]

    def update(self, dt: float) -> None:
        super().update(dt)
        self._pressed.update(dt)
        if not self._refused:
            self._refused_at = None
        self._unread_for += dt
        if self._unread_for > _REREAD_SECONDS and not self._library.busy:
            self._unread_for = 0.0
            self._library.reread()

    def _cards(self) -> list[Card]:
        return [None, *self._library.errors, *self._library.editions]

    def _follow_library(self) -> None:
        """The focus stays on its file as others come and go."""
        cards = self._cards()
        if cards != self.cards:
            path, self.cards = _path_of(self.focused), cards
            nearest = min(self.grid.at, len(cards) - 1)
            self.focus.put(
                next((at for at, card in enumerate(cards) if _path_of(card) == path), nearest), self.grid
            )

    def _switch(self, edition: Edition) -> None:
        self._refused_at = None if self._library.switch(edition) else self.grid.at
        self.audio.play("refuse" if self._refused else "peg" if edition in self._library.playing else "flip")
        self._pressed.start()

    def _play_only(self, editions: Sequence[Edition]) -> None:
        self._library.play_only(editions)
        self._refused_at = None
        self._pressed.start()

    def _look_inside(self, edition: Edition) -> None:
        deck = edition.deck
        if not deck.built_in:
            self.couch.app.on_drop(deck.path)  # for its preview, with its columns and "Play this deck now"
            return
        words = "\n".join(["It begins:", *(question.text for question in deck.questions[:5])])
        self.stack.push(Notice(self.couch, deck.name, art.look_of(deck)[0], words))

    def _explain(self, error: DeckError) -> None:
        if error.sample:  # its preview may be all that it needs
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
        self._follow_library()  # under a notice, nothing asks for its offers
        paint.backdrop()
        paint.text("Editions", (SAFE.left, SAFE.top, SAFE.width, 112), 88, GOLD, outline=6)
        playing = self._library.playing
        art.paint_total(paint, _TOTAL, "✅", f"{len(playing)} of {len(self._library.editions)} on")
        art.paint_total(
            paint, _TOTAL.move_to(right=SAFE.right), "🃏", counted(self._library.question_count, "question")
        )
        for card, place, focused in self.grid.cells(self.cards):
            self._paint_card(paint, place, card, card in playing, focused)
        paint.panel(_ABOUT, CORAL if self._refused else CREAM, 36, 0)
        words = paint.text(self.about, _ABOUT.inflate(-180, -16), 36)
        if self._refused:
            paint.picture("✋", (words.left - 46, words.centery), 60)
        for tool in self._tools() if self.audience.via is Via.POINTER else ():
            art.paint_tool(paint, tool)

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
