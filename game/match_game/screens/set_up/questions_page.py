"""The Match Game's page in Grown-ups: which questions are asked, writing more, and the barred words."""

from functools import partial

import pygame

from game.match_game.card_box import CardBox
from game.match_game.library import Library
from game.match_game.screens.editor.screen import DeckEditor
from game.match_game.screens.set_up.barred_list import BarredList
from game.match_game.screens.set_up.edition_cards import WARNING
from game.match_game.screens.set_up.editions import Editions
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.shell.couch import Couch
from game.shell.grown_ups.page import ROWS, Page
from game.shell.menu import PITCH, TableRow
from game.ui.painter import Painter
from game.ui.palette import INK, WHITE
from game.ui.words import counted

_TITLE, _PICTURE = "Questions", "📚"
_TIP = pygame.Rect(ROWS.left, ROWS.top + 5 * PITCH, ROWS.width, 2 * PITCH - 12)
_DROP = "Are your questions in a spreadsheet or a text file? Drop the file on this window, at any time."
_ABOUT = "Choose The Match Game's editions, write your own, or clear the “other than” words."
_ABOUT_WRITING = "Write questions about your own family, with answers and pictures."
_ABOUT_BARRED = "See or clear the answers that were given so often that they no longer count."


def questions_offer(couch: Couch) -> Offer:
    unread = _unread(couch.shared(Library))
    picture = WARNING if unread else _PICTURE
    return Offer(_TITLE, picture, lambda: couch.app.stack.push(QuestionsPage(couch)), unread or _ABOUT)


def _unread(library: Library) -> str:
    """It is empty if every file can be played."""
    errors = library.errors
    if len(errors) > 1:
        return f"You can play, but {len(errors)} of your files are left out. Choose this to see why."
    if errors:
        return f"You can play, but {errors[0].path.name} is left out. Choose this to see why."
    return ""


class QuestionsPage(Page):
    def __init__(self, couch: Couch) -> None:
        super().__init__(couch)
        self._library = couch.shared(Library)
        self._library.reread()

    @property
    def heading(self) -> Heading:
        return Heading(_TITLE, _PICTURE, _DROP)

    def rows(self) -> list[Offer]:
        barred = partial(BarredList, box=self.couch.shared(CardBox))
        return [
            self._editions,
            Offer("Write a new deck", "✏️", self.opens(partial(DeckEditor, deck=None)), _ABOUT_WRITING),
            Offer("“Other than” words", "🚫", self.opens(barred), _ABOUT_BARRED),
        ]

    @property
    def _editions(self) -> Offer:
        library = self._library
        if unread := _unread(library):
            picture, about, state = WARNING, unread, f"{len(library.errors)} to look at"
        else:
            in_play = counted(library.question_count, "question")
            picture, about = _PICTURE, f"Choose the decks to play, or change one. In play: {in_play}."
            state = f"{len(library.playing)} of {len(library.editions)} on"
        return TableRow("Editions", picture, self.opens(Editions), about, details=(state,))

    def paint(self, paint: Painter) -> None:
        super().paint(paint)
        paint.panel(_TIP, INK, 36, 0)
        paint.picture("📄", (_TIP.left + 90, _TIP.centery), 96)
        paint.text(
            _DROP, (_TIP.left + 170, _TIP.top + 16, _TIP.width - 210, _TIP.height - 32), 38, WHITE, "left"
        )
