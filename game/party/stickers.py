"""The household's stickers, as they are kept between evenings."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from game.resources.album import find_photo, is_photo
from game.resources.emoji import has_picture
from game.rules.rude_words import is_rude
from game.rules.stickers.page import Reward, Sticker
from game.rules.stickers.places import page_of, sticker_for
from game.rules.stickers.rewards import Earned, NextReward, earned_by, nearly_won
from game.storage.store import Store


@dataclass(frozen=True)
class KeptSticker:
    name: str = ""  # only an extra's is stored; a page names its own
    seen: bool = False  # in the book


@dataclass(frozen=True)
class Winnings:
    new: tuple[Sticker, ...] = ()  # as the album shows them, which for a look-alike is another picture
    rewards: tuple[Reward, ...] = ()


def _read(picture: str, stored: Any) -> KeptSticker:
    if not (has_picture(picture) or is_photo(picture)):
        raise ValueError("it is no picture")
    return msgspec.convert(stored, KeptSticker)


class Stickers:
    """With no store it remembers in memory only."""

    def __init__(self, store: Store | None) -> None:
        self._store = store
        stored = store.load("stickers", _read) if store else {}
        self._kept = {sticker_for(picture).picture: kept for picture, kept in stored.items()}
        self.earned: Earned = earned_by(self._kept)

    def __contains__(self, picture: object) -> bool:
        """Says whether this picture, or a look-alike, has been won."""
        return isinstance(picture, str) and sticker_for(picture).picture in self._kept

    def keep(self, won: Iterable[Sticker]) -> Winnings:
        """Give each the word that it was matched by, which names it if it is on no page."""
        new = []
        for each in won:
            sticker = sticker_for(each.picture, "" if is_rude(each.name) else each.name)
            if sticker.picture not in self._kept:
                self._kept[sticker.picture] = KeptSticker("" if page_of(sticker.picture) else sticker.name)
                new.append(sticker)
        if not new:
            return Winnings()
        before, self.earned = self.earned, earned_by(self._kept)
        self._save()
        return Winnings(tuple(new), tuple(each for each in self.earned.rewards if each not in before.rewards))

    @property
    def nearly_won(self) -> list[NextReward]:
        """Lists each page's next reward, nearest first."""
        return nearly_won(self._kept)

    @property
    def all(self) -> list[Sticker]:
        """Lists them oldest first. A photograph's sticker goes when the photograph is removed."""
        there = (picture for picture in self._kept if not is_photo(picture) or find_photo(picture))
        return [sticker_for(picture, self._kept[picture].name) for picture in there]

    @property
    def extras(self) -> list[Sticker]:
        """Lists those that are on no page, oldest first."""
        return [sticker for sticker in self.all if not page_of(sticker.picture)]

    @property
    def unseen(self) -> list[Sticker]:
        """Lists those whose page nobody has opened since they were won, oldest first."""
        return [sticker for sticker in self.all if not self._kept[sticker.picture].seen]

    def note_seen(self, stickers: Iterable[Sticker]) -> None:
        if pictures := [each.picture for each in set(stickers).intersection(self.unseen)]:
            self._kept |= {picture: replace(self._kept[picture], seen=True) for picture in pictures}
            self._save()

    def _save(self) -> None:
        if self._store:
            self._store.save("stickers", self._kept)
