"""What the deck's list and a question's screen share: the draft, its saving, and Undo and Redo."""

import pygame

from game.engine.input.actions import Button
from game.engine.input.keyboard import EDITOR_KEYS
from game.match_game.editing.draft import Change, Draft
from game.match_game.screens.editor.saving import Saving
from game.shell.couch import Couch
from game.shell.old_screen import OldScreen
from game.ui.painter import Painter
from game.ui.palette import SAFE
from game.ui.prompts import Prompt

_UNDO, _REDO = HISTORY_BUTTONS = (Button.SELECT, Button.START)
# It has one place on both screens, so that it stays under a pointer that clicks it again and again.
_HISTORY = pygame.Rect(SAFE.right - 520, 890, 520, 56)
STATUS = pygame.Rect(SAFE.left, _HISTORY.top, _HISTORY.left - SAFE.left - 8, _HISTORY.height)


class DraftScreen(OldScreen):
    """The top button is Done on the keys that open over it, so here it never changes or closes anything."""

    editor_keys = EDITOR_KEYS

    def __init__(self, couch: Couch, draft: Draft, saving: Saving) -> None:
        super().__init__(couch)
        self.draft = draft
        self.saving = saving

    def paint_history(self, paint: Painter) -> None:
        if self.draft.history.done or self.draft.history.undone:
            self.show_prompts(paint, [Prompt(_UNDO, "Undo"), Prompt(_REDO, "Redo")], bar=_HISTORY)

    def undo_or_redo(self, button: Button) -> None:
        history = self.draft.history
        if not (history.done if button is _UNDO else history.undone):
            self.audio.play("refuse")
            return
        self.audio.play("turn")
        change = self.draft.undo() if button is _UNDO else self.draft.redo()
        self.saving.save()
        self.show_change(change)

    def show_change(self, change: Change) -> None:
        """Brings into view what has just been undone or redone."""
        raise NotImplementedError

    def update(self, dt: float) -> None:
        super().update(dt)
        self.saving.retry(dt)
