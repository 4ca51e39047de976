"""A deck's name and its questions, to add to and change."""

from functools import partial

import pygame

from game.engine.input.actions import DIRECTIONS, Action, Button
from game.engine.wording import word
from game.match_game.decks import Deck
from game.match_game.editing.changes import Refused
from game.match_game.editing.deck_file import NEW_NAME
from game.match_game.editing.draft import LONGEST_NAME, Change, Draft
from game.match_game.editing.starters import STARTERS
from game.match_game.flow import Mode
from game.match_game.library import Library
from game.match_game.screens.editor.asking import Asking
from game.match_game.screens.editor.draft_screen import HISTORY_BUTTONS, STATUS, DraftScreen
from game.match_game.screens.editor.new_question import ask_for_question
from game.match_game.screens.editor.play_offer import PlayOffer
from game.match_game.screens.editor.question_editor import QuestionEditor
from game.match_game.screens.editor.saving import Saving
from game.match_game.screens.editor.scrolling import Scrolling
from game.match_game.way_for_deck import game_length
from game.rules.match_game.questions import Kind, Question
from game.shell.couch import Couch
from game.shell.dialogs.confirm import Confirm
from game.shell.menu import paint_button
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, GOLD, INK, MIST, SAFE, WHITE
from game.ui.prompts import Prompt
from game.ui.words import counted

_ROOM, _PITCH = 7, 98
_LIST = pygame.Rect(SAFE.left, 170, SAFE.width - 32, _ROOM * _PITCH - 10)
_PICTURES = 3  # of a question's answers, on its row


class DeckEditor(DraftScreen):
    """Its rows are the name, each question, the one that adds another and, once there is one, Play."""

    def __init__(self, couch: Couch, deck: Deck | None) -> None:
        draft = Draft(deck)
        super().__init__(couch, draft, Saving(couch, draft, deck))
        self._library = couch.shared(Library)
        self.rows = Scrolling(self._row_count, _ROOM)
        self.rows.focus(1)
        self._leaving = self._playing = False  # each waits for the deck to be saved

    @property
    def _add_row(self) -> int:
        return len(self.draft.questions) + 1

    @property
    def _row_count(self) -> int:
        return self._add_row + 1 + bool(self.draft.questions)

    @property
    def title_lines(self) -> tuple[str, ...]:
        return (word("Write questions"),)

    def resume(self) -> None:
        self._leaving = self._playing = False
        self.rows.count = self._row_count
        self.rows.focus(self.rows.at)

    def handle(self, action: Action) -> None:
        button = action.button
        self._leaving, self._playing = button is Button.EAST, False
        if self._leaving:
            self.audio.play("back")
        elif button in DIRECTIONS:
            dx, dy = DIRECTIONS[button]
            self.rows.step(dy + dx * max(_ROOM, self.rows.count // 50))
            self.audio.play("move")
        elif button in (Button.SOUTH, Button.WEST):
            self._open(self.rows.at if button is Button.SOUTH else self._add_row)
        elif button in HISTORY_BUTTONS:
            self.undo_or_redo(button)

    def show_change(self, change: Change) -> None:
        self.resume()
        self.rows.focus(change.place + 1 if change.old or change.new else 0)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._leaving and not self.saving.busy:
            self._leave()
        elif self._playing and not self.saving.busy:
            self._play()

    def _open(self, row: int) -> None:
        self.audio.play("select")
        self.rows.focus(row)
        if row == 0:
            name = "" if self.saving.name.startswith(NEW_NAME) else self.saving.name
            self.stack.push(Asking(self.couch, "Name the deck", "🏷️", name, LONGEST_NAME, self._rename))
        elif row <= len(self.draft.questions):
            self.stack.push(QuestionEditor(self, row - 1))
        elif row > self._add_row:
            self._playing = True
        else:
            try:
                self.draft.check_room()
            except Refused as why:
                self.couch.toasts.show(str(why), "✋")
            else:
                ask_for_question(self.couch, self._add)

    def _rename(self, typed: str) -> None:
        if typed != self.saving.name:
            self.draft.rename(typed)
            self.saving.save()

    def _add(self, question: Question) -> None:
        place = len(self.draft.questions)
        self.draft.put(place, question)
        self.saving.save()
        self.resume()
        self.rows.focus(self._add_row)
        self.stack.push(editor := QuestionEditor(self, place))
        if not question.answers and question.kind is not Kind.WHO:
            editor.ask_answer()

    def _leave(self) -> None:
        couch, deck = self.couch, self.saving.deck
        if self.saving.fault:
            self.stack.push(Confirm(couch, "Leave without saving?", "⚠️", "Stay", "Leave", self.stack.pop))
            return
        self._library.reread()
        if not (deck and self.saving.changed):
            self.stack.pop()
            return
        couch.shared(PlayOffer).make(couch, deck)

    def _play(self) -> None:
        self._playing = False
        if self.saving.fault or not self.saving.deck:
            self.audio.play("refuse")
            self.couch.toasts.show("The deck can be played once it is saved", "⚠️")
            return
        self._library.reread()
        self.couch.shared(PlayOffer).play(self.saving.deck)

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        paint.text(self.saving.name, (SAFE.left, SAFE.top, SAFE.width, 104), 80, GOLD, outline=6)
        for place, row in enumerate(self.rows.shown):
            rect = pygame.Rect(_LIST.left, _LIST.top + place * _PITCH, _LIST.width, _PITCH - 10)
            self._paint_row(paint, rect, row)
            self.clickable(rect, partial(self._open, row), partial(self.rows.focus, row))
        self.rows.paint_bar(paint, _LIST)
        picture, status = self.saving.status
        fault = self.saving.fault
        paint.panel(STATUS, CORAL if fault else CREAM, 28, 0)
        count, game = len(self.draft.questions), game_length(Mode.PANEL)
        short = f"A game takes {game} or more  •  " * (count < game and not fault)
        words = f"{counted(count, 'question')}  •  {short}{status}"
        place_of_words = paint.text(words, STATUS.inflate(-100, -8).move(30, 0), 34)
        paint.picture(picture, (place_of_words.left - 40, STATUS.centery), 44)
        self.paint_history(paint)
        pages = [Prompt((Button.LEFT, Button.RIGHT), "Jump")] * (self.rows.count > _ROOM)
        prompts = [Prompt((Button.UP, Button.DOWN), "Move"), *pages, Prompt(Button.SOUTH, "Choose", "👍")]
        add = Prompt(Button.WEST, "Add a question", "✏️")
        self.show_prompts(paint, [*prompts, add, Prompt(Button.EAST, "Done")])

    def _paint_row(self, paint: Painter, rect: pygame.Rect, row: int) -> None:
        focused = row == self.rows.at
        paint_button(paint, rect, focused)
        picture, words = ("➕", "Add a question") if row else ("🏷️", "Change the deck's name")
        if row > self._add_row:
            picture, words = "▶️", "Play this deck"
        elif 0 < row <= len(self.draft.questions):
            question = self.draft.questions[row - 1]
            picture, words = STARTERS[question.kind].picture, question.text
            pictures = [answer.picture for answer in question.answers if answer.picture][:_PICTURES]
            for place, each in enumerate(reversed(pictures)):
                paint.picture(each, (rect.right - 262 - place * 60, rect.centery), 52)
            answers = counted(len(question.answers), "answer") if question.answers else "No answers"
            box = (rect.right - 226, rect.top + 20, 200, 48)
            paint.text(answers, box, 30, INK if focused else MIST, "right")
        paint.disc((rect.left + 48, rect.centery), 34, CREAM)
        paint.picture(picture, (rect.left + 48, rect.centery), 48)
        box = (rect.left + 96, rect.top + 6, rect.width - 520, rect.height - 12)
        paint.text(words, box, 40, INK if focused else WHITE, "left")
