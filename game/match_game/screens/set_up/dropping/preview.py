"""A dropped file as it was read. Nothing is copied until the parent says yes."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.input.actions import Button, Device, Via
from game.match_game.deck_report import notes_on
from game.match_game.decks import Deck, DeckError, Dropped
from game.match_game.family_pictures import pictures_by_name
from game.match_game.library import Library
from game.match_game.screens.editor.play_offer import PlayOffer
from game.match_game.screens.set_up.dropping.columns import ColumnChooser
from game.match_game.screens.set_up.dropping.dropped_file import DroppedFile
from game.match_game.screens.set_up.dropping.question_rows import (
    WIDTH,
    cards_in_view,
    last_top,
    paint_questions,
)
from game.match_game.screens.set_up.edition_cards import paint_total
from game.offers.grid import Entry, Grid, Listing
from game.offers.heading import Heading
from game.offers.offer import SIDEWAYS, Offer, OnPhone, Stepper, back_offer
from game.rules.match_game.questions import Question
from game.shell.couch import Couch
from game.shell.dialogs.dialog import Dialog
from game.shell.dialogs.notice import Notice
from game.shell.screen import Screen
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, SAFE
from game.ui.text import SMALLEST, fit
from game.ui.words import counted

_BANNER = pygame.Rect(SAFE.left, 160, SAFE.width, 124)
_LIST = pygame.Rect(SAFE.left, 298, WIDTH, 648)
_TOTAL = pygame.Rect(SAFE.left, SAFE.top + 14, 420, 72)
_BANNER_COLOURS = {"⚠️": CORAL, "🤔": GOLD}
_ANSWER_LINES = 4
_MOST_NOTES = 40
_STRAY_PRESSES = 0.6  # seconds in which a player's press was still meant for the screen before


class DeckPreview(Screen):
    def __init__(self, couch: Couch, dropped: Dropped, files_waiting: Callable[[], int]) -> None:
        super().__init__(couch)
        self._library = couch.shared(Library)
        self.file = DroppedFile(self._library, dropped)
        self._files_waiting = files_waiting
        self.grid = Grid(_LIST, rows=1)
        self._named = pictures_by_name(self.party)
        self._copying = False
        self._copied: Deck | DeckError | None = None

    @property
    def heading(self) -> Heading:
        return Heading("Is this right?", *self.banner, says=() if self._copying else None)

    @property
    def _doubts(self) -> list[str]:
        return [doubt for _, doubt in self.file.reading.doubts] if isinstance(self.file.reading, Deck) else []

    @property
    def _notes(self) -> list[str]:
        """The banner has room for only the first doubt."""
        reading = self.file.reading
        return [*self._doubts[1:], *notes_on(reading)] if isinstance(reading, Deck) else []

    @property
    def _replaces(self) -> bool:
        return bool(self.file.dropped.earlier) and not self.file.dropped.unchanged

    @property
    def banner(self) -> tuple[str, str]:
        """This is a picture, and what most needs saying."""
        dropped, reading = self.file.dropped, self.file.reading
        if self._copying or self.file.busy:
            return "⏳", "Adding it…" if self._copying else "Reading…"
        if isinstance(reading, DeckError):
            return "⚠️", str(reading)
        if reading.doubt:
            return "🤔", f"{reading.doubt}."
        if notes := self._notes:
            return "💬", notes[0] if len(notes) == 1 else f"Note 1 of {len(notes):,}: {notes[0]}"
        if dropped.unchanged and dropped.confirmed.columns:
            return "📚", "This deck is one of your editions. It is read by the columns that you chose."
        if dropped.unchanged:
            return "📚", "This deck is one of your editions. It is read like this."
        how = (
            "It was read by the columns that you chose."
            if dropped.confirmed.columns
            else "It was read like this."
        )
        return "👀", f"{how} Is this right? Nothing is added until you say so."

    def offers(self, device: Device) -> list[Entry]:
        if self.seconds < _STRAY_PRESSES and self.party.holder(device):
            return []
        file, unchanged = self.file, self.file.dropped.unchanged
        listing = Listing(self._sized_grid(), file.questions, _as_read, read_only=True)
        if self._copying:
            return [listing, self.back]
        offers: list[Entry] = []
        if self.grid.scrolls:
            scroll = partial(Stepper, via=Via.BUTTONS, sound="move")
            offers.append(scroll("Scroll", step=self._scroll, pair=(Button.UP, Button.DOWN)))
            offers.append(scroll("Page", step=self._turn_page, pair=SIDEWAYS, prompt=False))
        if file.questions:
            yes = "Yes, it is right" if self._doubts else "Use it" if unchanged else "Add it"
            offers.append(Offer(yes, "👍", self._add, button=Button.SOUTH, sound=""))
        if file.sample:
            offers.append(Offer("Columns", "📊", self._ask_about_columns, button=Button.NORTH))
        if self._notes:
            offers.append(
                Offer(counted(len(self._notes), "note"), "💬", self._show_notes, button=Button.WEST)
            )
        return [*offers, listing, back_offer(self.stack.pop, "Back" if unchanged else "Don't add")]

    def _sized_grid(self) -> Grid:
        """Cards differ in height, so it takes as many rows as are in view at the end of the deck."""
        questions = self.file.questions
        self.grid.rows = max(1, len(questions) - last_top(questions, _LIST, _ANSWER_LINES))
        self.grid.resize(len(questions))
        return self.grid

    def _scroll(self, by: int) -> None:
        self.grid.show_from(self.grid.top_row + by)

    def _turn_page(self, by: int) -> None:
        self._scroll(by * len(cards_in_view(self.file.questions, self.grid.top_row, _LIST, _ANSWER_LINES)))

    def _show_notes(self) -> None:
        notes = [f"• {note}" for note in self._notes[:_MOST_NOTES]]
        if (more := len(self._notes) - _MOST_NOTES) > 0:
            notes.append(f"The command “couch-match check” lists {counted(more, 'more note')}.")
        self.stack.push(Notice(self.couch, "Notes", "💬", "\n".join(notes)))

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._copied:
            outcome, self._copied, self._copying = self._copied, None, False
            self._announce(outcome) if isinstance(outcome, Deck) else self._explain(outcome)

    def _ask_about_columns(self) -> None:
        self.stack.push(ColumnChooser(self.couch, self.file))

    def _add(self) -> None:
        if self.file.busy or not self.file.questions:
            self.audio.play("refuse")
            return
        self.audio.play("select")
        if not (self._replaces and (earlier := self.file.dropped.earlier)):
            self._copy(False)
            return

        def answer(replacing: bool) -> None:
            self.stack.pop()
            self._copy(replacing)

        rows = [
            Offer("Keep both", "📚", partial(answer, False)),
            Offer("Replace the old one", "🔄", partial(answer, True)),
            Offer("Cancel", "✋", self.stack.pop),
        ]
        title = f"You already have {earlier.name}"
        self.stack.push(Dialog(self.couch, title, "📚", lambda: rows, spoken="You already have this deck"))

    def _copy(self, replacing: bool) -> None:
        self._copying = True
        self._library.add(self.file.dropped, replacing, partial(setattr, self, "_copied"))

    def _announce(self, deck: Deck) -> None:
        self.audio.play("join")
        if self._files_waiting():
            self.couch.toasts.show(f"“{deck.name}” is added", "🎉")
            self.stack.pop()
        else:
            self.couch.shared(PlayOffer).make(self.couch, deck)

    def _explain(self, error: DeckError) -> None:
        self.audio.play("refuse")
        advice = "Your decks are as they were. Is the disk full, or the deck open in another program?"
        self.stack.push(Notice(self.couch, "Not added", "⚠️", f"{error}\n\n{advice}"))

    def paint(self, paint: Painter) -> None:
        questions, reading = self.file.questions, self.file.reading
        paint.backdrop()
        name = reading.name if isinstance(reading, Deck) else reading.path.name
        paint.text(name, (SAFE.left + 440, SAFE.top, SAFE.width - 880, 100), 76, GOLD, outline=5)
        paint_total(paint, _TOTAL, "🃏", counted(len(questions), "question"))
        if waiting := self._files_waiting():
            paint_total(paint, _TOTAL.move_to(right=SAFE.right), "📚", counted(waiting, "more file"))
        picture, words = self.banner
        paint.panel(_BANNER, _BANNER_COLOURS.get(picture, CREAM), 36, 0)
        paint.picture(picture, (_BANNER.left + 56, _BANNER.centery), 56)
        box = pygame.Rect(_BANNER.left + 104, _BANNER.top + 8, _BANNER.width - 134, _BANNER.height - 16)
        paint.text(" ".join(fit(words, box.size, SMALLEST).lines), box, 34, INK, "left")
        paint_questions(paint, questions, self._sized_grid().top_row, _LIST, _ANSWER_LINES, self._named)


def _as_read(question: Question) -> Offer:
    """Only a phone shows this: the TV paints a card."""
    return Offer(", ".join(question.known) or "No answers", on_phone=OnPhone(title=question.text))
