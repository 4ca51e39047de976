"""Games that are not finished. Starting a new one does not overwrite the last."""

import time
from dataclasses import dataclass, field, replace

import msgspec

from game.computer.cubes import Level
from game.content.emoji import has_picture
from game.flow import cubes, match_game
from game.rules.awards import Deed
from game.rules.cubes import SEATS, SLOTS
from game.rules.match_game import Group
from game.storage.store import Store

_KEPT = 3


class CubePosition(msgspec.Struct, frozen=True, tag="cubes"):
    stage: str
    state: cubes.State

    def fits(self, seats: int) -> bool:
        return seats == len(SEATS) and len(self.state.match.grid) == len(SLOTS)


class MatchPosition(msgspec.Struct, frozen=True, tag="match-game"):
    state: match_game.State
    links: tuple[Group, ...] | None = None  # who matched, while the players are still settling it

    def fits(self, seats: int) -> bool:
        state = self.state
        if self.links is not None and not (
            state.phase is match_game.Phase.REVEAL
            and state.round
            and sorted(sum(self.links, ())) == sorted(sum(state.round.groups, ()))
        ):
            return False
        if state.round is None:
            return seats == len(state.options.seats) and state.phase is match_game.Phase.READY
        return seats == len(state.options.seats) == len(state.round.boards) == len(state.round.hands)


Position = CubePosition | MatchPosition


@dataclass(frozen=True)
class Sitter:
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
    seats: tuple[Sitter, ...]
    mc: Sitter | None = None
    shelved: bool = False  # quit on purpose, or passed over for a new game
    deeds: dict[int, tuple[Deed, ...]] = field(default_factory=dict)  # by deal or by question

    def __post_init__(self) -> None:
        if not self.position.fits(len(self.seats)) or not self.people:
            raise ValueError("The players do not fit the game")

    @property
    def people(self) -> list[Sitter]:
        return [sitter for sitter in (*self.seats, self.mc) if sitter and sitter.pad is not None]


def new_key() -> str:
    return f"{time.time_ns():x}"


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._games = store.load("games", dict[str, SavedGame]) or {}  # the last played comes last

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
