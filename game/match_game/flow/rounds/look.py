"""What the room is told and shown of a round. It is words and emoji, and the screens make pixels of it."""

from dataclasses import dataclass
from enum import Enum, auto


class StageKind(Enum):
    """Each is painted by a class in `screens/stages`."""

    SHOW = auto()
    BIG_MATCH = auto()
    PANEL = auto()
    TEAM_DESKS = auto()
    SINGLES_DESKS = auto()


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
    pictures: tuple[str, ...]  # shown as the round opens; with none, the stage has its own
    line: str  # the round's rules, spoken as it opens
    roles: Roles | None = None  # for a round that has a leader

    @property
    def lines(self) -> tuple[str, ...]:
        """All that must be recorded."""
        roles = (self.roles.leader, self.roles.others) if self.roles else ()
        return self.line, *(role.line for role in roles)
