"""Asks whether the matches may be changed, and leaves the boards in view."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.input.actions import Button
from game.match_game.screens.layout import STAGE
from game.party.players import Member
from game.shell.couch import Couch
from game.shell.dialogs.consent import Consent
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK
from game.ui.prompts import Prompt

_QUESTION = "Change who matched?"
STRIP = pygame.Rect(STAGE.left, STAGE.top - 10, STAGE.width - 156, 116)  # in place of the headline


class LinksConsent(Consent):
    def __init__(self, couch: Couch, deciders: Sequence[Member], answered: Callable[[bool], object]) -> None:
        super().__init__(couch, _QUESTION, "🔗", deciders, partial(answered, True))
        self._answered = answered

    @property
    def phase(self) -> str:
        return "consent"

    def go_back(self) -> None:
        super().go_back()
        self._answered(False)

    def paint(self, paint: Painter) -> None:
        if self.stack.top is not self:
            return
        paint.panel(STRIP, INK, 40, 0, GOLD)
        words = STRIP.inflate(-60, -20)
        for member in reversed(self._deciders):
            centre = (words.right - 42, words.centery)
            paint.disc(centre, 44, CREAM)
            paint.picture(member.player.face, centre, 66, angle=paint.sway(self.seconds, 1.2, 8))
            words.width -= 96
        paint.text(f"{_QUESTION} Is that OK?", words, 64, GOLD)
        prompts = [Prompt(Button.SOUTH, "Yes", "👍"), Prompt(Button.EAST, "No", "👎")]
        self.show_prompts(paint, prompts, self._devices)
