"""Games that are not finished. Starting a new one does not overwrite the last."""

import time
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

import msgspec

from game.party.avatars import can_be_shown, free_avatars
from game.party.family import Family
from game.party.level import Level
from game.party.players import is_guest, new_id
from game.resources.album import is_photo
from game.resources.emoji import has_picture
from game.rules.awards import Deed
from game.rules.errors import require
from game.storage.codec import read_whole
from game.storage.store import Store, UnknownEntry

KEPT = 10
_LATEST = 30_000_000_000  # seconds since 1970; Windows can make no date of much more


class Position(msgspec.Struct, frozen=True):
    """All that a game needs to go on. Each game has a subclass, tagged with its key."""

    def check(self, seats: int) -> None:
        """Raises BadState if play with this many seats cannot have led here."""
        raise NotImplementedError

    def shows_a_move_by(self, seats: Collection[int]) -> bool:
        """Whether one of these seats has moved. A game is kept from the first time that a person has."""
        raise NotImplementedError

    @property
    def score(self) -> str:
        """How the game stands, in a few words."""
        raise NotImplementedError

    @property
    def game(self) -> str:
        return str(self.__struct_config__.tag)


@dataclass(frozen=True)
class SavedPlayer:
    id: str
    name: str
    avatar: str
    pad: int | None  # the same number for those who share one, and None for a computer player
    sharer: bool = False
    little_one: bool = False
    level: Level = Level.EASY
    quirky: bool = False
    phone: str = ""  # which one, since a phone knows its own seat again

    def __post_init__(self) -> None:
        if not (has_picture(self.avatar) or is_photo(self.avatar)):
            raise ValueError(f"{self.avatar!r} is no avatar")


@dataclass(frozen=True)
class SavedGame:
    position: Position
    seats: tuple[SavedPlayer, ...]
    mc: SavedPlayer | None = None
    shelved: bool = False  # quit on purpose, or passed over for a new game
    deeds: dict[int, tuple[Deed, ...]] = field(default_factory=dict)  # by deal or by question
    played_at: Annotated[int, msgspec.Meta(ge=0, le=_LATEST)] = 0  # seconds since 1970

    def check(self) -> None:
        """Raises BadState if this game cannot be continued."""
        self.position.check(len(self.seats))
        holders = [saved.pad for saved in self.people if not saved.sharer]
        pads = {saved.pad for saved in self.people}
        require(pads and len(holders) == len(pads) and set(holders) == pads, "a pad has no holder")
        doers = {id for deeds in self.deeds.values() for deed in deeds for id in deed.by}
        require(doers <= {saved.id for saved in self.seats}, "an award is for somebody who is not playing")

    @property
    def people(self) -> list[SavedPlayer]:
        return [saved for saved in (*self.seats, self.mc) if saved and saved.pad is not None]

    @property
    def known_by(self) -> list[SavedPlayer]:
        """Whom a list shows: the people, and a computer player too if it is the only opponent."""
        return list(self.seats) if len(self.seats) == 2 else self.people

    @property
    def has_a_move(self) -> bool:
        people = [seat for seat, saved in enumerate(self.seats) if saved.pad is not None]
        return self.position.shows_a_move_by(people)

    def following(self, family: Family) -> "SavedGame":
        """Its people are as the family has them. A guest sits in for one who is gone, or is in twice."""
        everybody = [*self.seats, *filter(None, [self.mc])]
        ids, avatars = {saved.id for saved in everybody}, family.avatars
        for place, saved in enumerate(everybody):
            if saved.pad is None:
                continue
            if (now := family.successor(saved.id)) != saved.id:
                stays = now is not None and now not in ids
                saved = replace(saved, id=now if now and stays else new_id(guest=True))
                saved = saved if now else replace(saved, name="Guest")
                ids.add(saved.id)
            if saved.id in family:
                player = family.player(saved.id)
                saved = replace(saved, name=player.name, avatar=player.avatar)
            elif saved.avatar in avatars or not can_be_shown(saved.avatar):
                saved = replace(saved, avatar=free_avatars(avatars | {each.avatar for each in everybody})[0])
            everybody[place] = saved
        seats = tuple(everybody[: len(self.seats)])
        deeds = {number: _followed(each, family, seats) for number, each in self.deeds.items()}
        return replace(self, seats=seats, mc=self.mc and everybody[-1], deeds=deeds)


def _followed(deeds: Iterable[Deed], family: Family, seats: Iterable[SavedPlayer]) -> tuple[Deed, ...]:
    """A deed lapses unless each who did it is still a different one of these seats."""
    seated, kept = {saved.id for saved in seats}, []
    for deed in deeds:
        doers = {id for id in map(family.successor, deed.by) if id and id in seated}
        if len(doers) == len(deed.by):
            kept.append(Deed(deed.feat, tuple(sorted(doers))))
    return tuple(kept)


def _nobody_is_left(game: SavedGame, family: Family) -> bool:
    """A game goes with the last of its remembered players to be removed. One of guests alone stays."""
    now = [family.successor(saved.id) for saved in game.people if not is_guest(saved.id)]
    return bool(now) and not any(now)


class _Tag(msgspec.Struct):
    type: str


class _Tagged(msgspec.Struct):
    position: _Tag


def new_key() -> str:
    return f"{time.time_ns():x}"


class SavedGames:
    def __init__(
        self, store: Store, family: Family, positions: Mapping[str, Callable[[], type[Position]]]
    ) -> None:
        """`positions` gives each game's kind of position, by the game's key."""
        self._store = store
        self._positions = positions
        self._games = store.load("games", self._read)  # the last played comes last
        self._family = family
        family.add_follower(self)

    def follow(self, family: Family) -> None:
        games = {
            key: game.following(family)
            for key, game in self._games.items()
            if not _nobody_is_left(game, family)
        }
        if games != self._games:
            self._games = games
            self._store.save("games", games)

    def __contains__(self, key: str) -> bool:
        return key in self._games

    def _read(self, key: str, stored: Any) -> SavedGame:
        tag = msgspec.convert(stored, _Tagged).position.type
        if tag not in self._positions:
            raise UnknownEntry
        position = read_whole(stored["position"], self._positions[tag]())
        game = replace(read_whole(stored, SavedGame), position=position)
        game.check()
        return game

    @property
    def newest_first(self) -> list[tuple[str, SavedGame]]:
        return list(reversed(self._games.items()))

    @property
    def interrupted(self) -> tuple[str, SavedGame] | None:
        """The game that was on when the program last ended."""
        return next(((key, game) for key, game in self.newest_first if not game.shelved), None)

    def deeds(self, key: str) -> dict[int, tuple[Deed, ...]]:
        return dict(self._games[key].deeds) if key in self._games else {}

    def keep(self, key: str, game: SavedGame) -> None:
        """A game in which nobody has moved yet is left out, so that it pushes out no other."""
        others = [
            (k, g if g.shelved else replace(g, shelved=True)) for k, g in self._games.items() if k != key
        ]
        this = [(key, game.following(self._family))] if key in self._games or game.has_a_move else []
        self._games = dict([*others, *this][-KEPT:])
        self._store.save("games", self._games)

    def shelve(self, key: str) -> None:
        if key in self._games:
            self.keep(key, replace(self._games[key], shelved=True))

    def forget(self, key: str) -> None:
        if self._games.pop(key, None):
            self._store.save("games", self._games)
