"""What is remembered about each player. A player is known by their avatar."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from game.resources.emoji import has_picture
from game.rules.awards import Deed, Feat
from game.storage.store import Store, as_a


@dataclass(frozen=True)
class Profile:
    little_one: bool = False
    name: str = ""  # with none, the avatar's own
    seen: int = 0  # highest for whoever joined first last time
    feats: dict[str, int] = field(default_factory=dict)
    matches: dict[str, int] = field(default_factory=dict)  # by the other player's avatar
    medals: tuple[str, ...] = ()  # their keys
    hats: tuple[str, ...] = ()  # all that have been won
    hat: str = ""  # the one that is worn

    def __post_init__(self) -> None:
        for hat in self.hats:
            if not has_picture(hat):
                raise ValueError(f"{hat!r} is no hat")
        if self.hat not in ("", *self.hats):
            raise ValueError(f"the hat {self.hat!r} has not been won")

    @property
    def wins(self) -> int:
        return self.feats.get(Feat.WIN, 0)


class Profiles:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._profiles = store.load("players", as_a(Profile))

    def of(self, avatar: str) -> Profile:
        return self._profiles.get(avatar, Profile())

    def change(self, avatar: str, **changes: Any) -> None:
        self._update(avatar, **changes)
        self._save()

    def draft_name(self, avatar: str, name: str) -> None:
        """It is saved with the next change. Several can type at once, and a save waits for the last."""
        self._update(avatar, name=name)

    def note_party(self, avatars: Sequence[str]) -> None:
        latest = max((profile.seen for profile in self._profiles.values()), default=0)
        for place, avatar in enumerate(reversed(avatars), 1):
            self._update(avatar, seen=latest + place)
        self._save()

    def record(self, deeds: Sequence[Deed]) -> None:
        for deed, times in Counter(deeds).items():
            for avatar in deed.by:
                profile = self.of(avatar)
                others = Counter({other: times for other in deed.by if other != avatar})
                feats = {**profile.feats, deed.feat: profile.feats.get(deed.feat, 0) + times}
                self._update(avatar, feats=feats, matches=dict(others + Counter(profile.matches)))
        if deeds:
            self._save()

    def all_time(self, avatars: Sequence[str]) -> dict[Deed, int]:
        """The deeds of these players."""
        counts: dict[Deed, int] = {}
        for avatar in avatars:
            profile = self.of(avatar)
            counts |= {Deed(feat, (avatar,)): n for feat, n in profile.feats.items() if feat != Feat.MATCH}
            pairs = {
                tuple(sorted((avatar, other))): n for other, n in profile.matches.items() if other in avatars
            }
            counts |= {Deed(Feat.MATCH, pair): n for pair, n in pairs.items()}
        return counts

    def _update(self, avatar: str, **changes: Any) -> None:
        self._profiles[avatar] = replace(self.of(avatar), **changes)

    def _save(self) -> None:
        self._store.save("players", self._profiles)
