"""Edits one question: its words along the top, its wall, and its answers in order along the bottom."""

from dataclasses import replace
from functools import partial
from random import Random

from game.engine.input.actions import MOUSE, Button, Device, Via
from game.engine.input.keyboard import EDITOR_KEYS
from game.match_game.decks.deck import LONGEST_QUESTION, MOST_ANSWERS, quoted
from game.match_game.editing import changes
from game.match_game.editing.draft import Change
from game.match_game.family_pictures import missing_photographs
from game.match_game.screens.editor import question_art as art
from game.match_game.screens.editor.asking import Asking, AskingForAnswer
from game.match_game.screens.editor.draft_screen import DraftScreen
from game.match_game.screens.editor.picture_picker import PicturePicker
from game.match_game.screens.tiles.wall import WallPanel
from game.offers.grid import Entry, Grid, Listing
from game.offers.heading import Heading
from game.offers.offer import Offer, OnPhone, back_offer
from game.phones.view import Style
from game.rules.match_game.questions import Answer, Question
from game.rules.match_game.wall import FEWEST_TILES, PLACES, build_wall, gathered
from game.rules.match_game.writing import LONGEST_ANSWER
from game.shell.dialogs.confirm import Confirm
from game.shell.dialogs.notice import Notice
from game.ui.painter import Painter
from game.ui.words import counted

_KEYS = {**EDITOR_KEYS, Button.WEST: "DELETE"}
_NO_BUTTONS = (MOUSE,)  # no button picks a tile here, so the tiles show none


class QuestionEditor(DraftScreen):
    """A first click only moves the focus. A mouse must cross the answers on its way to the prompts."""

    editor_keys = _KEYS

    def __init__(self, deck: DraftScreen, place: int) -> None:
        super().__init__(deck.couch, deck.draft, deck.saving)
        self._deck = deck  # the screen below
        self._place = place
        self.sign = Grid(art.SIGN, rows=1)
        self.cards = Grid(art.CARDS, art.CARDS_IN_VIEW, gap=art.CARD_GAP, sideways=True)
        self.focus.put(0, self.cards)
        self._build_wall()

    @property
    def question(self) -> Question:
        return self.draft.questions[self._place]

    @property
    def answer(self) -> Answer | None:
        """This is the one that has the focus, if any has."""
        answers, at = self._shown.answers, self.cards.at
        return answers[at] if self.cards.has_focus and at < len(answers) else None

    @property
    def heading(self) -> Heading:
        return Heading("Change a question", "✏️", self._caption, says=())

    @property
    def _caption(self) -> str:
        status = self.saving.status[1]
        crowded = len(self.question.answers) > PLACES
        order = f"The first {PLACES} are on the wall" if crowded else "Most popular first"
        if unread := art.needs_reading(self._shown):
            order = f"A little one needs a picture for {counted(unread, 'answer')}"
        if missing_photographs(answer.picture for answer in self._shown.answers):
            order = "A photograph is not on this computer"
        return status if self.saving.fault else f"{order}  •  {status}"

    def offers(self, device: Device) -> list[Entry]:
        listing = partial(Listing, look_first=True, hovers=False)
        words = Offer(self.question.text, "❓", self._ask_words, verb="Change", verb_picture="", says=())
        return [
            listing(self.sign, [words], lambda offer: offer),
            listing(self.cards, range(len(self.question.answers) + 1), self._card),
            *self._shortcuts(),
            *(self._for_answer() if self.answer else self._for_question() if self.sign.has_focus else []),
            back_offer(self.stack.pop, "Done"),
            *self.undo_and_redo(),
        ]

    def _card(self, at: int) -> Offer:
        if at == len(self.question.answers):  # a pointer and a phone have a shortcut in its place
            add = Offer("Add answers", "➕", self.ask_answer, via=Via.BUTTONS, says=())
            return replace(add, verb=add.label, verb_picture="✏️")
        answer, tile = self._shown.answers[at], OnPhone(Style.TILES)
        picture = answer.picture or ""
        return Offer(
            answer.text, picture, self.ask_answer, verb="Change", verb_picture="", says=(), on_phone=tile
        )

    def _for_question(self) -> list[Offer]:
        older = self.question.older
        switch = partial(self._change, replace(self.question, older=not older))
        return [
            Offer("Change", "✏️", self._ask_words, via=Via.PHONE),
            Offer("For all ages" if older else "For older players", "", switch, button=Button.RB),
            Offer("Remove question", "🗑️", self._ask_to_remove, button=Button.WEST),
        ]

    def _for_answer(self) -> list[Offer]:
        return [
            Offer("Change", "✏️", self.ask_answer, via=Via.PHONE),
            Offer("Picture", "", partial(self._ask_picture, self.cards.at), button=Button.NORTH),
            Offer("Remove", "", self._remove_answer, button=Button.WEST),
            Offer("Earlier", "", partial(self._move_answer, -1), button=Button.LB),
            Offer("Later", "", partial(self._move_answer, 1), button=Button.RB),
        ]

    def _shortcuts(self) -> list[Offer]:
        """These act at once, wherever the focus is. The wall's tiles stand for their cards."""
        answers, cards, click = self.question.answers, self.cards, partial(Offer, via=Via.POINTER)
        last = cards.place(len(answers)) if len(answers) in cards.in_view else None
        tile = OnPhone(Style.TILES)
        return [
            Offer(
                "Add answers", "➕", self._add_answers, place=last, via=Via.POINTER | Via.PHONE, on_phone=tile
            ),
            click("Change the words", act=self._ask_words, place=art.PENCIL),
            *(
                click("Picture", act=partial(self._ask_picture, at), place=art.picture_rect(cards.place(at)))
                for at in cards.in_view
                if at < len(answers)
            ),
            *(
                click(each.answer.text, act=partial(self._click_tile, each.answer), place=each.rect, sound="")
                for each in (self._wall.tiles if self._wall else ())
            ),
        ]

    def _click_tile(self, answer: Answer) -> None:
        if answer == self.answer:
            self.audio.play("select")
            self.ask_answer()
        else:
            self.audio.play("move")
            self.focus.put(self._shown.answers.index(answer), self.cards)

    def show_change(self, change: Change) -> None:
        if not (change.place == self._place and change.old and change.new):
            self.stack.pop()
            self._deck.show_change(change)
            return
        self._build_wall()
        self.focus.put(change.answer or 0, self.sign if change.answer is None else self.cards)

    def _change(self, question: Question) -> None:
        if question != self.question:
            self.draft.put(self._place, question, self.cards.at if self.cards.has_focus else None)
            self.saving.save()
            self._build_wall()

    def _build_wall(self) -> None:
        self._shown = self.as_played(self.question)
        has_wall = len(self.question.answers) >= FEWEST_TILES
        self._wall = WallPanel(gathered(build_wall(self._shown, Random(0)))) if has_wall else None

    def _ask_words(self) -> None:
        def take(typed: str) -> None:
            self._change(changes.worded(self.question, typed))

        heading = Heading("The question", "✏️", "Type _ for a blank")
        self.stack.push(Asking(self.couch, heading, self.question.text, LONGEST_QUESTION, take))

    def _add_answers(self) -> None:
        self.focus.put(len(self.question.answers), self.cards)
        self.ask_answer()

    def ask_answer(self) -> None:
        """After a new answer it asks for another, until a line is left empty."""
        answer, at = self.answer, self.cards.at

        def take(typed: str) -> None:
            if "\n" in typed:
                self._paste(at, *typed.split("\n"))
                return
            self._change(changes.with_answer(self.question, at, typed))
            if not answer:
                self._add_answers()

        if at == MOST_ANSWERS:
            self.audio.play("refuse")
            self.couch.toasts.show(f"A question can have {MOST_ANSWERS} answers", "✋")
            return
        question = quoted(self.question.text)
        advice = "Leave it empty to finish" if at else "The most popular comes first"
        note = question if answer else f"{question}  •  Answer {at + 1}  •  {advice}"
        heading = Heading("The answer" if answer else "Next answer" if at else "First answer", "💬", note)
        text = answer.text if answer else ""
        self.stack.push(AskingForAnswer(self.couch, heading, text, LONGEST_ANSWER, take))

    def _paste(self, at: int, typed: str, *lines: str) -> None:
        """One Undo takes them all back."""
        question, left_out = changes.with_pasted(self.question, at, typed, lines)
        self._change(question)
        self.focus.put(len(question.answers), self.cards)
        if left_out:
            self.stack.push(Notice(self.couch, "These were left out", "✋", "\n".join(left_out)))

    def _ask_picture(self, at: int) -> None:
        def take(picture: str | None) -> None:
            self._change(changes.with_picture(self.question, at, picture))

        self.focus.put(at, self.cards)
        self.stack.push(PicturePicker(self.couch, self._shown.answers[at], take))

    def _remove_answer(self) -> None:
        self._change(changes.without_answer(self.question, self.cards.at))

    def _move_answer(self, by: int) -> None:
        if 0 <= (to := self.cards.at + by) < len(self.question.answers):
            self._change(changes.with_answer_moved(self.question, self.cards.at, to))
            self.focus.put(to, self.cards)

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self.stack.pop()
            self.draft.remove(self._place)
            self.saving.save()

        self.stack.push(Confirm(self.couch, "Remove this question?", "🗑️", "Keep it", "Remove", remove))

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
        art.paint_sign(paint, self.question, self.sign.has_focus)
        if self._wall:
            self._wall.paint(paint, _NO_BUTTONS, 1)
            if lit := next((tile.answer for tile in self._wall.tiles if tile.answer == self.answer), None):
                self._wall.paint_lit(paint, lit)
        else:
            art.paint_no_wall(paint, self.question)
        art.paint_caption(paint, self._caption, bool(self.saving.fault))
        for (number, answer), card, focused in self.cards.cells(
            [*enumerate((*self._shown.answers, None), 1)]
        ):
            art.paint_card(paint, card, number, answer, focused)
        for way, place in self.cards.arrows.items():
            paint.arrow(place.center, 44, (way, 0))
