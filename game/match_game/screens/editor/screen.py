"""Lists a deck's name and its questions, to add to and change."""

from functools import partial

import pygame

from game.engine.input.actions import Button, Device, Via
from game.match_game.decks import Deck
from game.match_game.decks.deck import LONGEST_QUESTION
from game.match_game.editing.changes import Refused, with_answer
from game.match_game.editing.deck_file import NEW_NAME
from game.match_game.editing.draft import LONGEST_NAME, Change, Draft
from game.match_game.editing.starters import STARTERS, begun, this_or_that, whole_this_or_that
from game.match_game.library import Library
from game.match_game.screens.editor.asking import Asking, FinishingQuestion
from game.match_game.screens.editor.draft_screen import STATUS, DraftScreen
from game.match_game.screens.editor.play_offer import PlayOffer
from game.match_game.screens.editor.question_art import needs_reading, paint_needs_reading
from game.match_game.screens.editor.question_editor import QuestionEditor
from game.match_game.screens.editor.saving import Saving
from game.offers.grid import Entry, Grid, Listing
from game.offers.heading import Heading
from game.offers.offer import SIDEWAYS, Act, Offer, Stepper, back_offer
from game.rules.match_game import panel
from game.rules.match_game.questions import Kind, Question
from game.rules.match_game.writing import LONGEST_ANSWER
from game.shell.couch import Couch
from game.shell.dialogs.confirm import Confirm
from game.shell.dialogs.dialog import Dialog
from game.shell.menu import paint_button
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, MIST, SAFE, WHITE
from game.ui.words import counted

_IN_VIEW, _PITCH, _GAP = 7, 98, 10
_LIST = pygame.Rect(SAFE.left, 170, SAFE.width - 32, _IN_VIEW * _PITCH - _GAP)
_PICTURES = 3  # of a question's answers, on its row
_MOST_JUMPS = 50  # from one end of a long deck to the other


class DeckEditor(DraftScreen):
    """Its rows are the name, each question, the one that adds another and, once there is one, Play."""

    def __init__(self, couch: Couch, deck: Deck | None) -> None:
        draft = Draft(deck)
        super().__init__(couch, draft, Saving(couch, draft, deck))
        self._library = couch.shared(Library)
        self.rows = Grid(_LIST, _IN_VIEW, gap=_GAP)
        self.focus.put(1, self.rows)
        self._once_saved: Act | None = None

    @property
    def heading(self) -> Heading:
        return Heading("Write questions", "✏️", f"{self.saving.name}  •  {self._status}")

    @property
    def _status(self) -> str:
        count, game = len(self.draft.questions), panel.QUESTIONS
        too_few = [f"{game} or more make a good game"] if count < game and not self.saving.fault else []
        return "  •  ".join([counted(count, "question"), *too_few, self.saving.status[1]])

    @property
    def _add_row(self) -> int:
        return len(self.draft.questions) + 1

    @property
    def _row_numbers(self) -> range:
        return range(self._add_row + (2 if self.draft.questions else 1))

    def offers(self, device: Device) -> list[Entry]:
        jump = Stepper("Jump", step=self._jump, pair=SIDEWAYS, via=Via.TV, sound="move")
        return [
            Listing(self.rows, self._row_numbers, self._row),
            *([jump] if len(self._row_numbers) > _IN_VIEW else []),
            Offer("Add a question", "✏️", self._ask_kind, button=Button.WEST, via=Via.TV),
            back_offer(partial(self._when_saved, self._leave), "Done"),
            *self.undo_and_redo(),
        ]

    def _row(self, row: int) -> Offer:
        if row == 0:
            return Offer("Change the deck's name", "🏷️", self._ask_name, says=())
        if row == self._add_row:
            return Offer("Add a question", "➕", self._ask_kind, says=())
        if row > self._add_row:
            return Offer("Play this deck", "▶️", partial(self._when_saved, self._play), says=())
        question = self.draft.questions[row - 1]
        return Offer(question.text, STARTERS[question.kind].picture, partial(self._open, row - 1), says=())

    def resume(self) -> None:
        self._once_saved = None

    def show_change(self, change: Change) -> None:
        self._once_saved = None
        self.focus.put(change.place + 1 if change.old or change.new else 0, self.rows)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._once_saved and not self.saving.busy:
            act, self._once_saved = self._once_saved, None
            act()

    def _when_saved(self, act: Act) -> None:
        self._once_saved = act

    def _jump(self, by: int) -> None:
        self.rows.go_to(self.rows.at + by * max(_IN_VIEW, self.rows.count // _MOST_JUMPS))

    def _open(self, place: int) -> QuestionEditor:
        self.stack.push(editor := QuestionEditor(self, place))
        return editor

    def _ask_name(self) -> None:
        name = "" if self.saving.name.startswith(NEW_NAME) else self.saving.name
        self.stack.push(Asking(self.couch, Heading("Name the deck", "🏷️"), name, LONGEST_NAME, self._rename))

    def _rename(self, typed: str) -> None:
        if typed != self.saving.name:
            self.draft.rename(typed)
            self.saving.save()

    def _ask_kind(self) -> None:
        self.focus.put(self._add_row, self.rows)
        try:
            self.draft.check_room()
        except Refused as why:
            self.couch.toasts.show(str(why), "✋")
            return
        rows = [
            Offer(STARTERS[kind].example, STARTERS[kind].picture, partial(self._ask_words, kind))
            for kind in STARTERS
        ]
        self.stack.push(Dialog(self.couch, "What kind of question?", "✏️", lambda: rows))

    def _ask_words(self, kind: Kind) -> None:
        def add(typed: str) -> None:
            self._add(begun(kind, typed))

        starter = STARTERS[kind]
        heading = Heading(starter.ask, starter.picture, starter.hint)
        if kind is Kind.EITHER:
            self.stack.replace(Asking(self.couch, heading, "", LONGEST_QUESTION, self._ask_second_thing))
        else:
            self.stack.replace(FinishingQuestion(self.couch, heading, starter.text, LONGEST_QUESTION, add))

    def _ask_second_thing(self, this: str) -> None:
        def add(that: str) -> None:
            self._add(this_or_that(this, that))

        if whole := whole_this_or_that(this):
            self._add(whole)
            return
        with_answer(Question(""), 0, this)  # so that it is refused now, if at all
        heading = Heading("The second thing", "⚡", f"{this} or…?")
        self.stack.push(Asking(self.couch, heading, "", LONGEST_ANSWER, add))

    def _add(self, question: Question) -> None:
        place = len(self.draft.questions)
        self.draft.put(place, question)
        self.saving.save()
        self.focus.put(self._add_row, self.rows)
        editor = self._open(place)
        if not question.answers and question.kind is not Kind.WHO:
            editor.ask_answer()

    def _leave(self) -> None:
        couch, deck = self.couch, self.saving.deck
        if self.saving.fault:
            self.stack.push(Confirm(couch, "Leave without saving?", "⚠️", "Stay", "Leave", self.stack.pop))
            return
        self._library.reread()
        if deck and self.saving.changed:
            couch.shared(PlayOffer).make(couch, deck)
        else:
            self.stack.pop()

    def _play(self) -> None:
        if self.saving.fault or not self.saving.deck:
            self.audio.play("refuse")
            self.couch.toasts.show("The deck can be played once it is saved", "⚠️")
            return
        self._library.reread()
        self.couch.shared(PlayOffer).play(self.saving.deck)

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.text(self.saving.name, (SAFE.left, SAFE.top, SAFE.width, 104), 80, GOLD, outline=6)
        for row, place, focused in self.rows.cells(self._row_numbers):
            paint_button(paint, place, focused)
            if 0 < row < self._add_row:
                _paint_answers(paint, place, self.as_played(self.draft.questions[row - 1]), focused)
            _paint_label(paint, place, self._row(row), focused)
        paint.panel(STATUS, CORAL if self.saving.fault else CREAM, 28, 0)
        words = paint.text(self._status, STATUS.inflate(-100, -8).move(30, 0), 34)
        paint.picture(self.saving.status[0], (words.left - 40, STATUS.centery), 44)


def _paint_label(paint: Painter, row: pygame.Rect, offer: Offer, focused: bool) -> None:
    paint.disc((row.left + 48, row.centery), 34, CREAM)
    paint.picture(offer.picture, (row.left + 48, row.centery), 48)
    box = (row.left + 96, row.top + 6, row.width - 590, row.height - 12)
    paint.text(offer.label, box, 40, INK if focused else WHITE, "left")


def _paint_answers(paint: Painter, row: pygame.Rect, question: Question, focused: bool) -> None:
    pictures = [answer.picture for answer in question.answers if answer.picture][:_PICTURES]
    if needs_reading(question):
        paint_needs_reading(paint, (row.right - 266 - _PICTURES * 60, row.centery))
    for place, picture in enumerate(reversed(pictures)):
        paint.picture(picture, (row.right - 262 - place * 60, row.centery), 52)
    count = counted(len(question.answers), "answer") if question.answers else "No answers"
    paint.text(count, (row.right - 226, row.top + 20, 200, 48), 30, INK if focused else MIST, "right")
