"""A player is somebody; a member is a player with the device they hold."""

import time
from dataclasses import dataclass, field
from itertools import count

from game.engine.input.actions import Device
from game.party.level import Level
from game.resources.pictures import Hatted

MOST_PLAYERS = 6
MOST_PEOPLE = MOST_PLAYERS + 1  # the last is the MC
LONGEST_NAME = 10
_GUEST = "guest-"
_NUMBERS = count()  # two can join within one tick of the clock


def new_id(guest: bool = False) -> str:
    return f"{_GUEST * guest}{time.time_ns():x}-{next(_NUMBERS):04x}"


def is_guest(id: str) -> bool:
    return id.startswith(_GUEST)


@dataclass(frozen=True)
class Player:
    name: str
    avatar: str  # an emoji, or one of the family's photographs
    computer: bool = False
    little_one: bool = False
    level: Level = Level.EASY  # a computer player's, at the cubes
    quirky: bool = False  # a computer player's, in The Match Game: it likes the less obvious answers
    hat: str = ""  # an emoji
    id: str = field(kw_only=True)  # whatever is kept about a player is kept by this; it has no space in it

    @property
    def guest(self) -> bool:
        """A guest is forgotten when the game is switched off."""
        return is_guest(self.id)

    @property
    def face(self) -> str | Hatted:
        """The picture to draw for this player."""
        return Hatted(self.avatar, self.hat) if self.hat else self.avatar


@dataclass(eq=False)
class Member:
    """A game's seats are a list of these. A seat outlives its device, which can be swapped."""

    player: Player
    device: Device | None = None
    sharer: bool = False  # has no pad, and shares the device of somebody who has
    lost_device: Device | None = None  # set while the computer plays in this person's place
    newcomer: bool = False  # joined as a new player or a guest, so there is nobody else to rename
    written_name: str = ""  # with none, a newcomer is called after their picture
    draft_name: str | None = None  # being typed on a phone


PEOPLE = tuple(
    Player(name, avatar, id=f"{_GUEST}{name}")
    for name, avatar in (
        ("Dino", "🦖"),
        ("Rocket", "🚀"),
        ("Unicorn", "🦄"),
        ("Dragon", "🐲"),
        ("Penguin", "🐧"),
        ("Ghost", "👻"),
        ("Fairy", "🧚"),
        ("Racer", "🏎️"),
        ("Wizard", "🧙"),
        ("Kitty", "😺"),
        ("Alien", "👽"),
        ("Rainbow", "🌈"),
    )
)
# Released files know a computer player by its picture, so that is its id.
COMPUTERS = tuple(
    Player(name, avatar, computer=True, level=level, quirky=quirky, id=avatar)
    for name, avatar, level, quirky in (
        ("Bolt", "🤖", Level.EASY, False),
        ("Hoot", "🦉", Level.HARD, False),
        ("Inky", "🐙", Level.MEDIUM, True),
        ("Shelly", "🐢", Level.EASY, False),
        ("Pixel", "👾", Level.HARD, True),
        ("Snowy", "⛄", Level.MEDIUM, True),
    )
)
LITTLE_ONE = "🐣"
MC = "🎤"
PHONE_PICTURE = "📱"
SHARING = "🤝"
GUEST = "👋"
