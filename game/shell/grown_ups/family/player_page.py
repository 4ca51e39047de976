"""What a grown-up can do about one player."""

from functools import partial

import pygame

from game.engine.wording import word
from game.offers.heading import Heading
from game.offers.offer import Offer
from game.party.players import LONGEST_NAME
from game.party.profile import Profile
from game.shell.couch import Couch
from game.shell.dialogs.text_entry import TextEntry
from game.shell.grown_ups.family.card import history, paint_card
from game.shell.grown_ups.family.changes import MERGE, REMOVE, ask_to_merge, ask_to_remove
from game.shell.grown_ups.family.faces import Faces
from game.shell.grown_ups.page import ABOUT, ROWS, Page
from game.shell.menu import PITCH
from game.shell.name_box import fits
from game.ui.painter import Painter

_TITLE, _PICTURE = "The family", "👪"
_CARD = pygame.Rect(0, 0, 440, ABOUT.height - 3 * PITCH - 12).move_to(midbottom=(ROWS.centerx, ABOUT.bottom))
_ABOUT = "Rename a player, merge two who are the same person, or remove one."
_ABOUT_RENAME = "Only the name changes."
_ABOUT_MERGE = "Is this person here twice? Choose their other card, and this one gains all that it has won."
_ABOUT_REMOVE = "The game forgets this player. You see first what would be lost."


def family_offer(couch: Couch) -> Offer:
    stack = couch.app.stack

    def show() -> None:
        heading = Heading(_TITLE, _PICTURE, "Choose somebody to rename, merge or remove.")
        stack.push(Faces(couch, heading, lambda id: stack.push(PlayerPage(couch, id))))

    return Offer(_TITLE, _PICTURE, show, _ABOUT)


class Renaming(TextEntry):
    keeps_on_back = False  # half a name is no name


class PlayerPage(Page):
    def __init__(self, couch: Couch, id: str) -> None:
        super().__init__(couch)
        self._id = id
        self._family = couch.party.family

    @property
    def _profile(self) -> Profile:
        return self._family.of(self._id)

    @property
    def heading(self) -> Heading:
        profile = self._profile
        return Heading(profile.name, profile.avatar, ", ".join(history(profile)), says=(word(profile.name),))

    def rows(self) -> list[Offer]:
        merge = Offer("Merge with another", MERGE, self._ask_with_whom, _ABOUT_MERGE)
        remove = partial(ask_to_remove, id=self._id, then=self.stack.pop)
        return [
            Offer("Rename", "✏️", self._ask_name, _ABOUT_RENAME),
            *([merge] if len(self._family) > 1 else []),
            Offer("Remove", REMOVE, self.opens(remove), _ABOUT_REMOVE),
        ]

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            if name:
                self._family.rename(self._id, name)

        heading = Heading("A new name", self._profile.avatar)
        self.stack.push(Renaming(self.couch, heading, self._profile.name, LONGEST_NAME, rename, fits))

    def _ask_with_whom(self) -> None:
        def ask(other: str) -> None:
            self.stack.push(ask_to_merge(self.couch, self._id, other, self.stack.pop))

        profile = self._profile
        heading = Heading("Merge with whom?", profile.avatar, f"Which of these is really {profile.name} too?")
        self.stack.push(Faces(self.couch, heading, ask, but=self._id))

    def paint(self, paint: Painter) -> None:
        super().paint(paint)
        paint_card(paint, _CARD, self._profile, 3)
