"""What a stage holds."""

from bisect import bisect
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from game.resources.pictures import Character, Colour, ImageFile

SIZE = (1920, 1080)

Area = tuple[int, int, int, int]
"""Left, top, width and height, in pixels."""


class StageError(Exception):
    """A stage cannot be used. The message names the file and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.path = path
        self.cause = cause


@dataclass(frozen=True)
class Tile:
    image: ImageFile
    area: Area


@dataclass(frozen=True)
class Frame:
    tile: Tile
    milliseconds: int


@dataclass(frozen=True)
class Piece:
    """A tile in its place. As in Tiled, it stands on its lower left corner and flips diagonally first."""

    frames: tuple[Frame, ...]
    left: int
    bottom: int
    opacity: float = 1.0
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False

    @property
    def animated(self) -> bool:
        return len(self.frames) > 1

    def frame_at(self, seconds: float) -> int:
        """Which of the frames shows at this time."""
        ends = self._frame_ends
        return bisect(ends, int(seconds * 1000) % ends[-1]) if ends[-1] else 0

    @cached_property
    def _frame_ends(self) -> list[int]:
        return list(accumulate(frame.milliseconds for frame in self.frames))


@dataclass(frozen=True)
class Rack:
    """How the frame that holds the cubes looks."""

    frame: Colour = (58, 44, 120)
    trim: Colour = (255, 208, 84)
    ornament: str = "⭐"
    """An emoji."""


@dataclass(frozen=True)
class Stage:
    """Each pair of areas is the left player's, then the right player's."""

    title: str
    path: Path
    characters: tuple[Character, ...]
    players: tuple[Area, Area]
    grids: tuple[Area, Area]
    cards: tuple[Area, Area]
    hand: Area
    background: Colour = (0, 0, 0)
    scenery: tuple[Piece, ...] = field(default=(), repr=False)
    """From back to front."""
    key: str = ""
    """Names the stage to `find_stage`, wherever the game is installed. Empty for a file read by its path."""
    rack: Rack = Rack()
    photos: tuple[str, ...] = ()
    """The family's photographs, if they have taken the place of its own characters."""
    page: str = ""
    """The key of the sticker album's page whose pictures have, if any have."""
    held_still: int = 0
    """How many of the map's animated tiles show only their first frame, so that play stays smooth."""
