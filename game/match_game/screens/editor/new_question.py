"""Asks what kind of question is wanted, and then for its words."""

from collections.abc import Callable
from functools import partial

from game.match_game.decks.deck import LONGEST_QUESTION
from game.match_game.editing.changes import with_answer
from game.match_game.editing.starters import STARTERS, begun, this_or_that
from game.match_game.screens.editor.asking import Asking
from game.offers.offer import Offer
from game.rules.match_game.questions import Kind, Question
from game.rules.match_game.writing import LONGEST_ANSWER
from game.shell.couch import Couch
from game.shell.dialogs.dialog import Dialog


def ask_for_question(couch: Couch, take: Callable[[Question], object]) -> None:
    """`take` may raise Refused."""
    stack = couch.app.stack

    def ask_second(this: str) -> None:
        with_answer(Question(""), 0, this)  # so that it is refused now, if at all

        def finish(that: str) -> None:
            take(this_or_that(this, that))

        stack.push(Asking(couch, "The second thing", "⚡", "", LONGEST_ANSWER, finish, f"{this} or…?"))

    def ask_words(kind: Kind) -> None:
        def finish(typed: str) -> None:
            take(begun(kind, typed))

        starter = STARTERS[kind]
        longest, then = (LONGEST_ANSWER, ask_second) if kind is Kind.EITHER else (LONGEST_QUESTION, finish)
        stack.replace(Asking(couch, starter.ask, starter.picture, starter.text, longest, then, starter.hint))

    def rows() -> list[Offer]:
        return [
            Offer(each.example, each.picture, partial(ask_words, kind)) for kind, each in STARTERS.items()
        ]

    stack.push(Dialog(couch, "What kind of question?", "✏️", rows))
