"""What the room is told and shown of a round. It is words and emoji, and the screens make pixels of it."""

from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto


class StageKind(Enum):
    """Each is painted by a class in `screens/stages`."""

    SHOW = auto()
    BIG_MATCH = auto()
    PANEL = auto()
    TEAM_DESKS = auto()
    SINGLES_DESKS = auto()


class Entrance(Enum):
    """How a round's tiles, and the letters of its title, come on."""

    DROP = auto()
    SWELL = auto()
    TURN_OVER = auto()
    DASH = auto()
    JUMP_UP = auto()
    SCATTER = auto()
    TUMBLE = auto()
    STAMP = auto()


class Ending(Enum):
    """What a skit's two picks do once they have been shown."""

    TOGETHER = auto()
    APART = auto()  # each wins the prize
    CLASH = auto()  # which is how not to do it
    WORN = auto()  # by the first of the choices


@dataclass(frozen=True)
class Skit:
    """Two players pick, and show what comes of it. With no choices or picks, the players' faces are those."""

    choices: tuple[str, ...] = ()
    picks: tuple[str, ...] = ()  # one each: an emoji, or a word
    ending: Ending = Ending.TOGETHER
    prize: str = "⭐"


@dataclass(frozen=True)
class Role:
    tag: str  # beside the player's name
    picture: str
    line: str  # spoken after their name, before the question


@dataclass(frozen=True)
class Roles:
    leader: Role
    others: Role


@dataclass(frozen=True)
class Look:
    stage: StageKind
    line: str  # the round's rules, spoken as it opens
    roles: Roles | None = None  # for a round that has a leader
    _: KW_ONLY
    colour: tuple[int, int, int] = (35, 26, 69)  # dark enough for white words
    emblem: str = "🎤"
    entrance: Entrance = Entrance.DROP
    skits: tuple[Skit, ...] = (Skit(),)  # act the line out, in The Show
    pictures: tuple[str, ...] = ()  # stand beside it, in the other games

    @property
    def lines(self) -> tuple[str, ...]:
        """All that must be recorded."""
        roles = (self.roles.leader, self.roles.others) if self.roles else ()
        return self.line, *(role.line for role in roles)
