"""Asks whether the matches may be changed, and leaves the boards in view."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.input.actions import Device
from game.match_game.flow import Asking, View
from game.match_game.screens.layout import STAGE
from game.party.players import Member
from game.rules.match_game.scoring import Group
from game.shell.couch import Couch
from game.shell.dialogs.consent import Consent
from game.shell.voice_lines import Call
from game.ui.painter import Painter
from game.ui.palette import CREAM, GOLD, INK
from game.ui.prompts import BAR

_QUESTION = "Change who matched?"
STRIP = pygame.Rect(STAGE.left, STAGE.top - 10, STAGE.width - 156, 116)  # in place of the headline


def changes(current: Asking) -> str:
    """The joins and partings that are asked for, in the words on the boards."""

    def spanning(groups: Sequence[Group], others: Sequence[Group]) -> list[str]:
        """A word from each of `others` that a group has part of, where that is more than one."""
        parts = ([min(both) for other in others if (both := set(group) & set(other))] for group in groups)
        return [
            " and ".join(f"“{current.boards[seat]}”" for seat in sorted(part)) for part in parts if part[1:]
        ]

    before, after = current.groups_before or (), current.groups
    joined = [f"{words} would match." for words in spanning(after, before)]
    return " ".join([*joined, *(f"{words} would not match." for words in spanning(before, after))])


class LinksConsent(Consent):
    def __init__(
        self,
        couch: Couch,
        view: View,
        asker: Device,
        deciders: Sequence[Member],
        answered: Callable[[bool], object],
    ) -> None:
        super().__init__(couch, _QUESTION, "🔗", asker, deciders, partial(answered, True))
        self._changes = changes(view.current)
        self._answered = answered

    @property
    def _details(self) -> str:
        return self._changes

    @property
    def phase(self) -> str:
        return "consent"

    @property
    def bar(self) -> pygame.Rect:
        return BAR

    def go_back(self) -> None:
        super().go_back()
        self._answered(False)

    def paint(self, paint: Painter) -> None:
        if not self.on_top:
            return
        paint.panel(STRIP, INK, 40, 0, GOLD)
        words = STRIP.inflate(-60, -20)
        if self._lapsed:
            paint.text(Call.NOBODY_AGREED, words, 64, GOLD)
            return
        self._paint_clock(paint, (words.left + 32, words.centery))
        words.left, words.width = words.left + 90, words.width - 90
        for member in reversed(self._deciders):
            centre = (words.right - 42, words.centery)
            paint.disc(centre, 44, CREAM)
            paint.picture(member.player.face, centre, 66, angle=paint.sway(self.seconds, 1.2, 8))
            words.width -= 96
        paint.text("Change who matched? Is that OK?", words, 64, GOLD)
