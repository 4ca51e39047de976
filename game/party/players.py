"""A player is somebody; a member is a player with the device they hold."""

from dataclasses import dataclass

from game.engine.input.actions import Device
from game.party.level import Level
from game.resources import album
from game.resources.pictures import Hatted

MOST_PLAYERS = 6
MOST_PEOPLE = MOST_PLAYERS + 1  # the last is the MC
LONGEST_NAME = 10


@dataclass(frozen=True)
class Player:
    name: str
    avatar: str  # an emoji, or one of the family's photographs
    computer: bool = False
    little_one: bool = False
    level: Level = Level.EASY  # a computer player's, at the cubes
    quirky: bool = False  # a computer player's, in The Match Game: it likes the less obvious answers
    hat: str = ""  # an emoji

    @property
    def face(self) -> str | Hatted:
        """The picture to draw for this player."""
        return Hatted(self.avatar, self.hat) if self.hat else self.avatar


@dataclass(eq=False)
class Member:
    """A game's seats are a list of these. A seat outlives its device, which can be swapped."""

    player: Player
    device: Device | None = None
    guest: bool = False  # has no pad, and shares the device of somebody who has
    lost_device: Device | None = None  # set while the computer plays in this person's place


PEOPLE = tuple(
    Player(name, avatar)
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
COMPUTERS = tuple(
    Player(name, avatar, computer=True, level=level, quirky=quirky)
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
PHOTO_NAMES = ("Smiley", "Sunny", "Buddy", "Champ", "Ace", "Star", "Chum", "Pal")  # for those with none


def people() -> tuple[Player, ...]:
    """Whoever a person can be. The photographs come last, so they are one step left of the first."""
    pictured = (
        Player(photo.name[:LONGEST_NAME] or PHOTO_NAMES[photo.place % len(PHOTO_NAMES)], photo.picture)
        for photo in reversed(album.photos())
    )
    return (*PEOPLE, *pictured)
