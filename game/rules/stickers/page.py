"""What a page of the sticker album is made of."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from game.rules.cubes.grid import CHARACTERS

MOST_ON_A_PAGE = 24


class Theme(Enum):
    """Several pages may share one."""

    ANIMALS = auto()
    FOOD = auto()
    THINGS_THAT_GO = auto()
    MAKE_BELIEVE = auto()
    PLAY = auto()
    OUTDOORS = auto()
    CLOTHES = auto()
    HOME = auto()
    PEOPLE = auto()


class Studio(StrEnum):
    CIRCUS = "circus"
    SPACE = "space"
    OCEAN = "ocean"
    JUNGLE = "jungle"
    CASTLE = "castle"
    SWEETS = "sweets"


class RewardKind(Enum):
    HAT = auto()
    AVATAR = auto()
    CUBE_SET = auto()
    STUDIO = auto()


@dataclass(frozen=True)
class Sticker:
    picture: str  # an emoji, or one of the family's photographs
    name: str = ""  # as it is spoken


@dataclass(frozen=True)
class Reward:
    kind: RewardKind
    key: str  # a hat's or an avatar's emoji, the key of a cube set's page, or a `Studio`
    picture: str
    needs: int  # of its page's stickers


@dataclass(frozen=True, eq=False)
class Page:
    key: str  # names its cube set in stored files, so it never changes
    title: str
    theme: Theme
    stickers: tuple[Sticker, ...]
    rewards: tuple[Reward, ...]  # in the order that they are earned

    @property
    def picture(self) -> str:
        return self.stickers[0].picture

    @property
    def cube_set(self) -> tuple[Sticker, ...]:
        """It does not depend on which have been won, so lining them up is a way to fill the gaps."""
        return self.stickers[: len(CHARACTERS)]
