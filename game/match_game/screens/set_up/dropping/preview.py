"""A dropped file as it was read. Nothing is copied until the parent says yes."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.input.actions import DIRECTIONS, Action, Button
from game.engine.wording import word
from game.match_game.decks import Deck, DeckError, Dropped
from game.match_game.library import Library
from game.match_game.screens.editor.play_offer import PlayOffer
from game.match_game.screens.set_up.deck_notes import notes_of
from game.match_game.screens.set_up.dropping.columns import ColumnChooser
from game.match_game.screens.set_up.dropping.draft import Draft
from game.match_game.screens.set_up.dropping.question_rows import WIDTH, last_top, paint_questions
from game.offers.offer import Offer
from game.shell.couch import Couch
from game.shell.dialogs.dialog import Dialog
from game.shell.dialogs.notice import Notice
from game.shell.old_screen import OldScreen
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, SAFE, WHITE
from game.ui.prompts import Prompt
from game.ui.text import SMALLEST, fit
from game.ui.words import counted

_BANNER = pygame.Rect(SAFE.left, 160, SAFE.width, 92)
_LIST = pygame.Rect(SAFE.left, 268, WIDTH, 678)
_TRACK = pygame.Rect(SAFE.right - 22, _LIST.top, 22, _LIST.height)
_ANSWER_LINES = 4
_DRAG = 140  # pixels to a question
_STRAY_PRESSES = 0.6  # seconds in which a player's press was still meant for the screen before


class DeckPreview(OldScreen):
    def __init__(self, couch: Couch, dropped: Dropped, files_waiting: Callable[[], int]) -> None:
        super().__init__(couch)
        self._library = couch.shared(Library)
        self.draft = Draft(self._library, dropped)
        self._files_waiting = files_waiting
        self._top = 0.0
        self._in_view = 1
        self._must_ask = bool(dropped.reading.doubt and len(self.draft.columns) > 1 and not dropped.chosen)
        self._copying = False
        self._copied: Deck | DeckError | None = None

    @property
    def title_lines(self) -> tuple[str, ...]:
        return () if self._copying else (word("Is this right?"),)

    @property
    def top(self) -> int:
        """The first question in view."""
        return min(round(self._top), self._last_top)

    @property
    def _last_top(self) -> int:
        return last_top(self.draft.questions, _LIST, _ANSWER_LINES)

    @property
    def _notes(self) -> tuple[str, ...]:
        return self.draft.reading.notes if isinstance(self.draft.reading, Deck) else ()

    @property
    def _replaces(self) -> bool:
        return bool(self.draft.dropped.earlier) and not self.draft.dropped.unchanged

    @property
    def banner(self) -> tuple[str, str]:
        """A picture, and what most needs saying."""
        dropped, reading = self.draft.dropped, self.draft.reading
        if self._copying or self.draft.busy:
            return "⏳", "Adding it…" if self._copying else "Reading…"
        if isinstance(reading, DeckError):
            return "⚠️", str(reading)
        if reading.doubt and not dropped.chosen:
            return "⚠️", reading.doubt
        if notes := self._notes:
            return "💬", notes[0] if len(notes) == 1 else f"Note 1 of {len(notes):,}: {notes[0]}"
        how = "by the columns that you chose" if dropped.chosen else "like this"
        if dropped.unchanged:
            return "📚", f"This deck is one of your editions. It is read {how}."
        return "👀", f"It was read {how}. Is this right? Nothing is added until you say so."

    @property
    def prompts(self) -> list[Prompt]:
        draft, unchanged = self.draft, self.draft.dropped.unchanged
        if self._copying:
            return [Prompt(Button.EAST, "Back")]
        return [
            *[Prompt((Button.UP, Button.DOWN), "Scroll")] * bool(self._last_top),
            *[Prompt(Button.SOUTH, "Use it" if unchanged else "Add it", "👍")] * bool(draft.questions),
            *[Prompt(Button.NORTH, "Columns", "📊")] * bool(draft.sample),
            *[Prompt(Button.WEST, counted(len(self._notes), "note"), "💬")] * bool(self._notes),
            Prompt(Button.EAST, "Back" if unchanged else "Don't add"),
        ]

    def handle(self, action: Action) -> None:
        button, reading = action.button, self.draft.reading
        if self.seconds < _STRAY_PRESSES and self.party.holder(action.device):
            return
        if button in (Button.EAST, Button.START):
            self.go_back()
        elif button in DIRECTIONS:
            dx, dy = DIRECTIONS[button]
            self.scroll(dy + dx * self._in_view)
            self.audio.play("move")
        elif self._copying:
            return
        elif button is Button.SOUTH:
            self._say_yes()
        elif button is Button.NORTH and self.draft.sample:
            self.audio.play("select")
            self._ask_about_columns()
        elif button is Button.WEST and isinstance(reading, Deck) and reading.notes:
            self.audio.play("select")
            self.stack.push(Notice(self.couch, "Notes", "💬", "\n".join(notes_of(reading))))

    def scroll(self, by: float) -> None:
        last = self._last_top
        self._top = max(0, min(min(self._top, last) + by, last))

    def drag(self, start: tuple[int, int], by: tuple[int, int]) -> None:
        on_track = start[0] >= _LIST.right
        self.scroll(by[1] * len(self.draft.questions) / _TRACK.height if on_track else -by[1] / _DRAG)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._must_ask:
            self._ask_about_columns()
        elif self._copied:
            outcome, self._copied, self._copying = self._copied, None, False
            self._announce(outcome) if isinstance(outcome, Deck) else self._explain(outcome)

    def _ask_about_columns(self) -> None:
        self._must_ask = False
        self.stack.push(ColumnChooser(self.couch, self.draft))

    def _say_yes(self) -> None:
        if self.draft.busy or not self.draft.questions:
            self.audio.play("refuse")
            return
        self.audio.play("select")
        if not (self._replaces and (earlier := self.draft.dropped.earlier)):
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
        self.stack.push(_ask_to_replace(self.couch, earlier.name, rows))

    def _copy(self, replacing: bool) -> None:
        self._copying = True
        self._library.add(self.draft.dropped, replacing, partial(setattr, self, "_copied"))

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
        questions, reading = self.draft.questions, self.draft.reading
        paint.backdrop()
        name = reading.name if isinstance(reading, Deck) else reading.path.name
        paint.text(name, (SAFE.left + 440, SAFE.top, SAFE.width - 880, 100), 76, GOLD, outline=5)
        _paint_pill(paint, SAFE.left, "🃏", counted(len(questions), "question"))
        if waiting := self._files_waiting():
            _paint_pill(paint, SAFE.right - 420, "📚", counted(waiting, "more file"))
        picture, words = self.banner
        paint.panel(_BANNER, CORAL if picture == "⚠️" else CREAM, 36, 0)
        paint.picture(picture, (_BANNER.left + 56, _BANNER.centery), 56)
        box = pygame.Rect(_BANNER.left + 104, _BANNER.top + 8, _BANNER.width - 134, _BANNER.height - 16)
        paint.text(" ".join(fit(words, box.size, SMALLEST).lines), box, 34, INK, "left")
        self._in_view = paint_questions(paint, questions, self.top, _LIST, _ANSWER_LINES)
        if last := self._last_top:
            length = max(60, _TRACK.height * (len(questions) - last) // len(questions))
            top = _TRACK.top + (_TRACK.height - length) * self.top // last
            paint.panel(_TRACK, INK, 11, 0)
            paint.panel((_TRACK.left, top, _TRACK.width, length), GOLD, 11, 0)
        self.show_prompts(paint, self.prompts)


def _paint_pill(paint: Painter, left: int, picture: str, words: str) -> None:
    pill = pygame.Rect(left, SAFE.top + 14, 420, 72)
    paint.panel(pill, INK, 36, 0)
    place = paint.text(words, (pill.left + 76, pill.top + 8, pill.width - 96, 56), 36, WHITE)
    paint.picture(picture, (place.left - 34, pill.centery), 44)


def _ask_to_replace(couch: Couch, name: str, rows: list[Offer]) -> Dialog:
    return Dialog(couch, f"You already have {name}", "📚", lambda: rows, spoken="You already have this deck")
