"""What the deck's list and a question's screen share: the draft, its saving, and Undo and Redo."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.input.actions import Button, Via
from game.engine.input.keyboard import EDITOR_KEYS
from game.match_game.editing.draft import Change, Draft
from game.match_game.family_pictures import pictures_by_name, with_family_pictures
from game.match_game.screens.editor.saving import Saving
from game.offers.offer import Offer, OnPhone
from game.phones.view import Style
from game.rules.match_game.questions import Question
from game.shell.couch import Couch
from game.shell.screen import Screen
from game.ui.palette import SAFE

# It has one place on both screens, so that it stays under a pointer that clicks it again and again.
_HISTORY = pygame.Rect(SAFE.right - 520, 890, 520, 56)
STATUS = pygame.Rect(SAFE.left, _HISTORY.top, _HISTORY.left - SAFE.left - 8, _HISTORY.height)


class DraftScreen(Screen):
    """The top button is Done on the keys that open over it, so here it never changes or closes anything."""

    editor_keys = EDITOR_KEYS

    def __init__(self, couch: Couch, draft: Draft, saving: Saving) -> None:
        super().__init__(couch)
        self.draft = draft
        self.saving = saving
        self._named = pictures_by_name(self.party)

    def as_played(self, question: Question) -> Question:
        return with_family_pictures(question, self._named)

    def undo_and_redo(self) -> list[Offer]:
        """List these last, since Redo takes the button that would otherwise also go back."""
        history = self.draft.history
        shown = bool(history.done or history.undone)
        offer = partial(
            Offer,
            prompt=shown,
            via=Via.ANY if shown else Via.BUTTONS,
            bar=_HISTORY,
            sound="",
            on_phone=OnPhone(Style.SMALL),
        )
        return [
            offer("Undo", act=partial(self._go_through, history.done, self.draft.undo), button=Button.SELECT),
            offer(
                "Redo", act=partial(self._go_through, history.undone, self.draft.redo), button=Button.START
            ),
        ]

    def show_change(self, change: Change) -> None:
        """Brings into view what has just been undone or redone."""
        raise NotImplementedError

    def update(self, dt: float) -> None:
        super().update(dt)
        self.saving.retry(dt)

    def _go_through(self, changes: list[Change], apply_next: Callable[[], Change]) -> None:
        self.audio.play("turn" if changes else "refuse")
        if changes:
            change = apply_next()
            self.saving.save()
            self.show_change(change)
