"""The holds that merge and remove players. Each shows the faces, and says what is kept and what is lost."""

from collections.abc import Callable, Sequence

import pygame

from game.engine.input.actions import Device
from game.offers.grid import Entry
from game.party.profile import Profile
from game.phones.view import Choice, Group, Style
from game.shell.couch import Couch
from game.shell.dialogs.confirm import Confirm
from game.shell.grown_ups.family.card import history, paint_card
from game.ui.painter import Painter
from game.ui.palette import CORAL, GOLD, MINT

MERGE, REMOVE = "🔗", "🗑️"

_CARD = (270, 264)
_PITCH = 355
_SENTENCE = 96


class ChangeFamily(Confirm):
    note_height = _CARD[1] + 2 * _SENTENCE + 8

    def __init__(
        self,
        couch: Couch,
        title: str,
        picture: str,
        stay: str,
        leave: str,
        then: Callable[[], object],
        *,
        cards: Sequence[Profile],
        kept: str,
        lost: str,
    ) -> None:
        """Three cards are shown as a sum."""
        super().__init__(couch, title, picture, stay, leave, then, f"{kept} {lost}")
        self._cards = cards
        self._sentences = (("✅", kept, MINT), ("❌", lost, CORAL))

    def offers(self, device: Device) -> list[Entry]:
        faces = [Choice(f"{each.name}, {history(each)[0]}", each.avatar) for each in self._cards[:2]]
        return [Group(Style.TILES, faces), *super().offers(device)]

    def paint_note(self, paint: Painter, area: pygame.Rect) -> None:
        for index, profile in enumerate(self._cards):
            x = area.centerx + (index - (len(self._cards) - 1) / 2) * _PITCH
            card = pygame.Rect((0, area.top), _CARD).move_to(centerx=x)
            paint_card(paint, card, profile, 2, lit=index == 2)
            if index:
                paint.text("+="[index - 1], (card.left - 80, card.centery - 50, 76, 100), 80, GOLD)
        for row, (picture, sentence, colour) in enumerate(self._sentences):
            line = pygame.Rect(
                area.left + 70, area.bottom - (2 - row) * _SENTENCE, area.width - 70, _SENTENCE
            )
            paint.picture(picture, (area.left + 26, line.centery), 48)
            paint.text(sentence, line, 32, colour, "left")


def ask_to_merge(couch: Couch, keep_id: str, other_id: str, then: Callable[[], object]) -> ChangeFamily:
    family = couch.party.family
    keep, other = family.of(keep_id), family.of(other_id)

    def merge() -> None:
        family.merge(keep_id, other_id)
        couch.toasts.show(f"{keep.name} has all that both have won", keep.avatar)
        then()

    return ChangeFamily(
        couch,
        "Merge these two?",
        MERGE,
        "Keep them apart",
        "Merge them",
        merge,
        cards=(keep, other, keep.merged_with(other)),
        kept=f"Kept: {keep.name}'s name and picture, and the wins, medals, scores and saved games of both.",
        lost=f"Lost for good: {other.name}'s name and picture, and the record of these two together.",
    )


def ask_to_remove(couch: Couch, id: str, then: Callable[[], object]) -> ChangeFamily:
    family = couch.party.family
    profile = family.of(id)

    def remove() -> None:
        family.remove(id)
        couch.toasts.show(f"{profile.name} has been removed", REMOVE)
        then()

    return ChangeFamily(
        couch,
        "Remove this player?",
        REMOVE,
        "Keep them",
        "Remove",
        remove,
        cards=(profile,),
        kept="Kept: every sticker and photograph. In a game with others, a guest takes this player's seat.",
        lost=f"Lost for good: {profile.name}'s wins, medals and scores, and games saved with nobody else.",
    )
