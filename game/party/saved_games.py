"""Games that are not finished. Starting a new one does not overwrite the last."""

import time
from dataclasses import dataclass, field, replace

import msgspec

from game.cubes import flow as cubes
from game.match_game import flow as match_game
from game.party.level import Level
from game.resources.emoji import has_picture
from game.rules.awards import Deed
from game.rules.cubes import SEATS
from game.rules.match_game import Group
from game.storage.codec import require
from game.storage.store import Store

_KEPT = 3


class CubePosition(msgspec.Struct, frozen=True, tag="cubes"):
    stage: str
    state: cubes.State

    def check(self, seats: int) -> None:
        require(seats == len(SEATS), "the players do not fit the game")
        cubes.check(self.state)


class MatchPosition(msgspec.Struct, frozen=True, tag="match-game"):
    state: match_game.State
    links: tuple[Group, ...] | None = None  # who matched, while the players are still settling it

    def check(self, seats: int) -> None:
        state = self.state
        require(seats == len(state.options.seats), "the players do not fit the game")
        match_game.check(state)
        if self.links is not None:
            require(state.phase is match_game.Phase.REVEAL, "matches are being settled before the reveal")
            same = sorted(sum(self.links, ())) == sorted(sum(state.current.groups, ()))
            require(same and all(self.links), "the matches do not fit the boards")
        for asked in filter(None, (state.round, state.unscored.round if state.unscored else None)):
            pictures = {answer.picture for answer in (*asked.question.answers, *asked.wall) if answer}
            require(all(has_picture(each) for each in pictures if each), "an answer's picture is unknown")


Position = CubePosition | MatchPosition


@dataclass(frozen=True)
class SavedPlayer:
    name: str
    avatar: str
    pad: int | None  # the same number for those who share one, and None for a computer player
    guest: bool = False
    little_one: bool = False
    level: Level = Level.EASY
    quirky: bool = False

    def __post_init__(self) -> None:
        if not has_picture(self.avatar):
            raise ValueError(f"{self.avatar!r} is no avatar")


@dataclass(frozen=True)
class SavedGame:
    position: Position
    seats: tuple[SavedPlayer, ...]
    mc: SavedPlayer | None = None
    shelved: bool = False  # quit on purpose, or passed over for a new game
    deeds: dict[int, tuple[Deed, ...]] = field(default_factory=dict)  # by deal or by question

    def check(self) -> None:
        """Raises BadState if this game cannot be continued."""
        self.position.check(len(self.seats))
        holders = [saved.pad for saved in self.people if not saved.guest]
        pads = {saved.pad for saved in self.people}
        require(pads and len(holders) == len(pads) and set(holders) == pads, "a pad has no holder")
        avatars = {saved.avatar for saved in self.seats}
        doers = {avatar for deeds in self.deeds.values() for deed in deeds for avatar in deed.by}
        require(doers <= avatars, "an award is for somebody who is not playing")

    @property
    def people(self) -> list[SavedPlayer]:
        return [saved for saved in (*self.seats, self.mc) if saved and saved.pad is not None]


def new_key() -> str:
    return f"{time.time_ns():x}"


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._games = store.load_entries("games", SavedGame, SavedGame.check)  # the last played comes last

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
        others = [
            (k, g if g.shelved else replace(g, shelved=True)) for k, g in self._games.items() if k != key
        ]
        self._games = dict([*others, (key, game)][-_KEPT:])
        self._store.save("games", self._games)

    def shelve(self, key: str) -> None:
        if key in self._games:
            self.keep(key, replace(self._games[key], shelved=True))

    def forget(self, key: str) -> None:
        if self._games.pop(key, None):
            self._store.save("games", self._games)
