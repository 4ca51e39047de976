"""One question: its words along the top, its wall, and its answers in order along the bottom."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.input.actions import DIRECTIONS, MOUSE, Action, Button
from game.engine.input.keyboard import EDITOR_KEYS
from game.match_game.decks.deck import LONGEST_QUESTION, MOST_ANSWERS, quoted
from game.match_game.editing import changes
from game.match_game.editing.draft import Change
from game.match_game.screens.editor import question_art as art
from game.match_game.screens.editor.asking import Asking
from game.match_game.screens.editor.draft_screen import HISTORY_BUTTONS, DraftScreen
from game.match_game.screens.editor.picture_picker import PicturePicker
from game.match_game.screens.editor.scrolling import Scrolling
from game.match_game.screens.editor.wall_preview import WallPreview
from game.rules.match_game.questions import Answer, Question
from game.rules.match_game.wall import FEWEST_TILES, PLACES
from game.rules.match_game.writing import LONGEST_ANSWER
from game.shell.dialogs.confirm import Confirm
from game.ui.painter import Painter
from game.ui.prompts import Prompt

_KEYS = {**EDITOR_KEYS, Button.WEST: "DELETE"}


class QuestionEditor(DraftScreen):
    editor_keys = _KEYS

    def __init__(self, deck: DraftScreen, place: int) -> None:
        super().__init__(deck.couch, deck.draft, deck.saving)
        self._deck = deck  # the screen below
        self._place = place
        self.cards = Scrolling(len(self.question.answers) + 1, art.CARDS)
        self.on_sign = False
        self._wall: WallPreview | None = None
        self._next_wall = self._new_wall()

    @property
    def question(self) -> Question:
        return self.draft.questions[self._place]

    @property
    def answer(self) -> Answer | None:
        """The one that has the focus."""
        return None if self.on_sign else (*self.question.answers, None)[self.cards.at]

    @property
    def _jobs(self) -> list[tuple[Prompt, Callable[[], object]]]:
        if self.on_sign:
            older = self.question.older
            ages = Prompt(Button.RB, "For all ages" if older else "For older players")
            return [
                (Prompt(Button.SOUTH, "Change"), self._ask_words),
                (ages, partial(self._change, replace(self.question, older=not older))),
                (Prompt(Button.WEST, "Remove question", "🗑️"), self._ask_to_remove),
            ]
        if self.answer:
            return [
                (Prompt(Button.SOUTH, "Change"), self.ask_answer),
                (Prompt(Button.NORTH, "Picture"), self._ask_picture),
                (Prompt(Button.WEST, "Remove"), self._remove_answer),
                (Prompt(Button.LB, "Earlier"), partial(self._move_answer, -1)),
                (Prompt(Button.RB, "Later"), partial(self._move_answer, 1)),
            ]
        return [(Prompt(Button.SOUTH, "Add answers", "✏️"), self.ask_answer)]

    def handle(self, action: Action) -> None:
        button = action.button
        if button is Button.EAST:
            self.go_back()
        elif button in HISTORY_BUTTONS:
            self.undo_or_redo(button)
        elif button in DIRECTIONS:
            dx, dy = DIRECTIONS[button]
            if dx:
                self.cards.step(dx)
            self.on_sign = bool(dy) and not self.on_sign
            self.audio.play("move")
        elif job := next((job for prompt, job in self._jobs if prompt.buttons is button), None):
            self.audio.play("select")
            job()

    def scroll(self, by: int) -> None:
        self._focus(self.cards.at + by)

    def show_change(self, change: Change) -> None:
        if not (change.place == self._place and change.old and change.new):
            self.stack.pop()
            self._deck.show_change(change)
            return
        self._show_question()
        self.on_sign = change.answer is None
        if change.answer is not None:
            self.cards.focus(change.answer)

    def _focus(self, at: int) -> None:
        self.on_sign = False
        self.cards.focus(at)

    def _change(self, question: Question) -> None:
        if question != self.question:
            self.draft.put(self._place, question, None if self.on_sign else self.cards.at)
            self.saving.save()
            self._show_question()

    def _show_question(self) -> None:
        self.cards.count = len(self.question.answers) + 1
        self.cards.focus(self.cards.at)
        self._next_wall = self._new_wall()

    def _new_wall(self) -> WallPreview | None:
        return WallPreview(self.question) if len(self.question.answers) >= FEWEST_TILES else None

    def _ask_words(self) -> None:
        def take(typed: str) -> None:
            self._change(changes.worded(self.question, typed))

        text, note = self.question.text, "Type _ for a blank"
        self.stack.push(Asking(self.couch, "The question", "✏️", text, LONGEST_QUESTION, take, note))

    def ask_answer(self) -> None:
        """After a new answer it asks for another, until a line is left empty."""
        answer, at = self.answer, self.cards.at

        def take(typed: str) -> None:
            self._change(changes.with_answer(self.question, at, typed))
            if not answer:
                self.cards.focus(at + 1)
                self.ask_answer()

        if at == MOST_ANSWERS:
            self.audio.play("refuse")
            self.couch.toasts.show(f"A question can have {MOST_ANSWERS} answers", "✋")
            return
        advice = "Leave it empty to finish" if at else "The most popular comes first"
        note = quoted(self.question.text) + ("" if answer else f"  •  Answer {at + 1}  •  {advice}")
        title = "The answer" if answer else "Next answer" if at else "First answer"
        text = answer.text if answer else ""
        self.stack.push(Asking(self.couch, title, "💬", text, LONGEST_ANSWER, take, note))

    def _ask_picture(self) -> None:
        def take(picture: str | None) -> None:
            self._change(changes.with_picture(self.question, self.cards.at, picture))

        self.stack.push(PicturePicker(self.couch, self.question.answers[self.cards.at], take))

    def _remove_answer(self) -> None:
        self._change(changes.without_answer(self.question, self.cards.at))

    def _move_answer(self, by: int) -> None:
        if 0 <= (to := self.cards.at + by) < len(self.question.answers):
            self._change(changes.with_answer_moved(self.question, self.cards.at, to))
            self.cards.focus(to)

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self.draft.remove(self._place)
            self.saving.save()
            self.stack.pop()

        self.stack.push(Confirm(self.couch, "Remove this question?", "🗑️", "Keep it", "Remove", remove))

    def _click(self, at: int, button: Button = Button.SOUTH) -> None:
        """The first click on an answer only points it out, so that the prompts can be used on it."""
        at_once = button is Button.NORTH or at == len(self.question.answers)
        if at_once or (at == self.cards.at and not self.on_sign):
            self._focus(at)
            self.press(button)
        else:
            self._focus(at)
            self.audio.play("move")

    def _click_sign(self) -> None:
        self.press(Button.SOUTH if self.on_sign else Button.UP)

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        art.paint_sign(paint, self.question, self.on_sign)
        self.clickable(art.SIGN, self._click_sign)
        self.clickable(art.PENCIL, self._ask_words)
        self._paint_wall(paint)
        crowded = len(self.question.answers) > PLACES
        order = f"The first {PLACES} are on the wall" if crowded else "Most popular first"
        fault, status = bool(self.saving.fault), self.saving.status[1]
        art.paint_caption(paint, status if fault else f"{order}  •  {status}", fault)
        self._paint_cards(paint)
        self.paint_history(paint)
        move = Prompt(Button.DOWN, "Answers") if self.on_sign else Prompt(Button.UP, "Question")
        jobs = [prompt for prompt, _ in self._jobs]
        self.show_prompts(paint, [move, *jobs, Prompt(Button.EAST, "Done")])

    def _paint_wall(self, paint: Painter) -> None:
        layouts = self.layouts([MOUSE])  # no button picks a tile here, so the tiles show none
        if not self._next_wall:
            self._wall = None
            art.paint_no_wall(paint, self.question)
        elif self._next_wall.prepare(paint, layouts):
            self._wall = self._next_wall
        if self._wall:
            self._wall.paint(paint, layouts, self.answer)
            for answer, tile in self._wall.tiles if self._wall is self._next_wall else ():
                self.clickable(tile, partial(self._click, self.question.answers.index(answer)))

    def _paint_cards(self, paint: Painter) -> None:
        shown, answers = self.cards.shown, (*self.question.answers, None)
        for place, at in enumerate(shown):
            card = art.card_rect(place)
            art.paint_card(paint, card, at + 1, answers[at], at == self.cards.at and not self.on_sign)
            self.clickable(card, partial(self._click, at))
            if answers[at]:
                self.clickable(art.picture_rect(card), partial(self._click, at, Button.NORTH))
        for way, rect, beyond in ((-1, art.EARLIER, shown.start - 1), (1, art.LATER, shown.stop)):
            if 0 <= beyond < len(answers):
                paint.arrow(rect.center, 44, (way, 0))
                self.clickable(rect, partial(self._focus, beyond + way * (art.CARDS - 1)))
