"""The players who are remembered, each known by an id that never changes."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any, Protocol, runtime_checkable

import msgspec

from game.party.avatars import can_be_shown, free_avatars, name_for
from game.party.players import LONGEST_NAME, Player
from game.party.profile import Profile, added
from game.rules.awards import Deed, Feat
from game.storage.store import Store, as_a

MOST_REMEMBERED = 60  # there are pictures enough for these and a couch full of guests


@runtime_checkable
class Follower(Protocol):
    """Whatever keeps something by a player's id. `Couch.shared` signs up each one that it makes."""

    def follow(self, family: "Family") -> None:
        """Passes what each id has to its `successor`. It is called at first, and when the family changes."""


class Family:
    """A merge or a removal is one note in one file, which every follower obeys whenever it is loaded.

    So one that is cut short by a power cut is finished at the next start.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._profiles = store.load("players", as_a(Profile))
        self._successors: dict[str, str | None] = store.load(
            "former-players", lambda key, stored: msgspec.convert(stored, str | None)
        )
        self._until_switched_off: dict[str, Profile] = {}  # of guests, and new players who have not played
        self._followers: list[Follower] = []
        self._pass_on_former_players()
        self._give_each_a_picture_and_a_name()

    # Who is in it.

    def __contains__(self, id: str) -> bool:
        return id in self._profiles

    def __len__(self) -> int:
        return len(self._profiles)

    @property
    def players(self) -> list[Player]:
        """They come in the order in which they were first remembered."""
        return [self.player(id) for id in self._profiles]

    def player(self, id: str) -> Player:
        profile = self._profiles[id]
        name = profile.name[:LONGEST_NAME]
        return Player(name, profile.avatar, little_one=profile.little_one, hat=profile.hat, id=id)

    def of(self, id: str) -> Profile:
        return self._profiles.get(id) or self._until_switched_off.get(id) or Profile()

    @property
    def avatars(self) -> set[str]:
        return {profile.avatar for profile in self._profiles.values()}

    def successor(self, id: str) -> str | None:
        """Gives the id that this one was merged into, None if it was removed, and otherwise itself."""
        return self._successors.get(id, id)

    def add_follower(self, follower: Follower) -> None:
        self._followers.append(follower)
        follower.follow(self)

    # Changing it.

    def remember(self, player: Player) -> None:
        """Keeps their name and look, and adds them if they are new. A guest is never kept."""
        if player.guest or player.id in self._successors:
            return
        profile = replace(self.of(player.id), name=player.name, avatar=player.avatar)
        profile = replace(profile, little_one=player.little_one, hat=player.hat)
        if profile != self._profiles.get(player.id):
            self._profiles[player.id] = profile
            self._changed()

    def rename(self, id: str, name: str) -> None:
        """With no name, they are called after their picture."""
        others = [profile.name for each, profile in self._profiles.items() if each != id]
        player = self.player(id)
        self.remember(replace(player, name=name or name_for(player.avatar, others)))

    def merge(self, keep: str, other: str) -> None:
        """`keep` has its own name and look still, and all that either has done."""
        if keep != other and keep in self and other in self:
            self._replace(other, keep)

    def remove(self, id: str) -> None:
        if id in self:
            self._replace(id, None)

    def replace_lost_pictures(self, in_use: Collection[str] = ()) -> None:
        """Whoever had a photograph that has gone gets a picture that is neither the family's nor `in_use`."""
        if self._give_each_a_picture_and_a_name(in_use):
            self._changed()

    # What they have done.

    @property
    def played_last(self) -> set[str]:
        latest = self._latest_seen
        return {id for id, profile in self._profiles.items() if 0 < profile.seen == latest}

    @property
    def _latest_seen(self) -> int:
        return max((profile.seen for profile in self._profiles.values()), default=0)

    def note_playing(self, ids: Iterable[str]) -> None:
        """These are the ones who played last."""
        playing = {id for id in ids if id in self}
        if playing and playing != self.played_last:
            latest = self._latest_seen
            for id in playing:
                self._update(id, seen=latest + 1)
            self._save()

    def give_medal(self, id: str, key: str, hat: str) -> None:
        self._keep(id, self.of(id).merged_with(Profile(medals=(key,), hats=(hat,))))
        self._save()

    def record(self, deeds: Sequence[Deed]) -> None:
        for deed, times in Counter(deeds).items():
            doers = set(filter(None, map(self.successor, deed.by)))
            for id in doers:
                profile, others = self.of(id), {other: times for other in doers - {id} if other in self}
                feats = added(profile.feats, {deed.feat: times})
                self._update(id, feats=feats, matches=added(profile.matches, others))
        if deeds:
            self._save()

    def record_result(self, game: str, winners: Iterable[str], losers: Iterable[str]) -> None:
        """Each winner has beaten each loser once more. Only remembered players have such a record."""
        beaten = {id: 1 for id in losers if id in self}
        for id in winners if beaten else ():
            if id in self:
                wins_over = self.of(id).wins_over
                self._update(id, wins_over={**wins_over, game: added(wins_over.get(game, {}), beaten)})
        self._save()

    def wins_between(self, one: str, other: str) -> dict[str, tuple[int, int]]:
        """Gives the wins of each over the other, by the key of each game that either has won."""
        first, second = self.of(one).wins_over, self.of(other).wins_over
        wins = {
            game: (first.get(game, {}).get(other, 0), second.get(game, {}).get(one, 0))
            for game in sorted({*first, *second})
        }
        return {game: each_way for game, each_way in wins.items() if any(each_way)}

    def all_time(self, ids: Collection[str]) -> dict[Deed, int]:
        """Counts the deeds of these players."""
        counts: dict[Deed, int] = {}
        for id in ids:
            profile = self.of(id)
            counts |= {Deed(feat, (id,)): n for feat, n in profile.feats.items() if feat != Feat.MATCH}
            pairs = {tuple(sorted((id, other))): n for other, n in profile.matches.items() if other in ids}
            counts |= {Deed(Feat.MATCH, pair): n for pair, n in pairs.items()}
        return counts

    def _replace(self, id: str, successor: str | None) -> None:
        self._successors = {each: successor if now == id else now for each, now in self._successors.items()}
        self._successors[id] = successor
        self._store.save("former-players", self._successors)
        self._pass_on_former_players()
        self._changed()

    def _pass_on_former_players(self) -> None:
        for id in [each for each in self._profiles if each in self._successors]:
            profile = self._profiles.pop(id)
            if keep := self._successors[id]:
                self._profiles[keep] = self.of(keep).merged_with(profile) if keep in self else profile
        self._profiles = {id: each.following(self.successor, id) for id, each in self._profiles.items()}

    def _give_each_a_picture_and_a_name(self, in_use: Collection[str] = ()) -> bool:
        """No two have the same picture. It returns whether anybody needed either."""
        before, shown = dict(self._profiles), set()
        for id, profile in before.items():
            avatar = profile.avatar
            if avatar in shown or not can_be_shown(avatar):
                avatar = free_avatars({*self.avatars, *in_use})[0]
            shown.add(avatar)
            self._update(id, avatar=avatar, name=profile.name or name_for(avatar))
        return self._profiles != before

    def _update(self, id: str, **changes: Any) -> None:
        self._keep(id, replace(self.of(id), **changes))

    def _keep(self, id: str, profile: Profile) -> None:
        (self._profiles if id in self else self._until_switched_off)[id] = profile

    def _changed(self) -> None:
        self._save()
        for follower in self._followers:
            follower.follow(self)

    def _save(self) -> None:
        self._store.save("players", self._profiles)
