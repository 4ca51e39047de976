"""What a game tells the rest of the program about itself, once. Reading it loads none of the game's code."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

if TYPE_CHECKING:
    from argparse import ArgumentParser

    from game.party.saved_games import Position

Screens = TypeVar("Screens", covariant=True)


class AwardKind(NamedTuple):
    feat: str  # as a game's scene credits it, and as it is stored
    picture: str
    title: str
    counts: str  # "win", for "3 wins"
    least: int = 2  # how many, in one game, earn it a place on the results screen


class Medal(NamedTuple):
    """Won once by each player, and shown at the back of the sticker album."""

    key: str  # as it is stored
    picture: str
    hat: str  # an emoji that comes with it, for the player's avatar to wear


class Command(NamedTuple):
    """A command of the game's own, such as `couch-match simulate`."""

    name: str
    help: str
    add_arguments: Callable[["ArgumentParser"], object]
    run: Callable[..., int]  # given the parsed arguments, it returns the exit status


@dataclass(frozen=True)
class Report:
    """What `couch-match check` says of a file."""

    words: str = ""
    json: dict[str, object] = field(default_factory=dict)
    notes: tuple[str, ...] = ()  # those that are in `words`, but have no place in `json`
    fault: str = ""


@dataclass(frozen=True)
class Game(Generic[Screens]):
    """Whatever takes time to import is behind a function, which is called when it is first needed."""

    key: str  # names it in stored files, so it never changes
    title: str
    blurb: str
    screens: Callable[[], Screens]  # the shell's GameScreens
    position: Callable[[], type["Position"]]  # what is saved of a game in play; its tag is `key`
    choices: Callable[[], type]  # a dataclass of what the set-up screen remembers
    picture: str = "🎲"  # an emoji from its cover, for where there is no room for that
    for_little_ones: bool = False  # offered first when nobody bigger is there
    demos: tuple[str, ...] = ()
    awards: tuple[AwardKind, ...] = ()
    medals: Callable[[], Iterable[Medal]] = tuple
    voice_lines: Callable[[], Iterable[str]] = tuple  # from its data; its labels and calls are found
    commands: tuple[Command, ...] = ()
    check: Callable[[Path | None], Report | None] = lambda path: None  # None: not a file of this game's
