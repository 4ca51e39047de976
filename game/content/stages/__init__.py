"""Stages of the cube game: Tiled maps, read into plain values with no display."""

from game.content.stages.copying import copy_stage
from game.content.stages.library import SUFFIXES, all_stages, built_in_stages, family_folder, find_stage
from game.content.stages.photos import portrait
from game.content.stages.reader import read_stage
from game.content.stages.stage import (
    SIZE,
    Area,
    Character,
    Fault,
    Frame,
    ImageFile,
    Piece,
    Stage,
    StageError,
    Tile,
)

__all__ = [
    "SIZE",
    "SUFFIXES",
    "Area",
    "Character",
    "Fault",
    "Frame",
    "ImageFile",
    "Piece",
    "Stage",
    "StageError",
    "Tile",
    "all_stages",
    "built_in_stages",
    "copy_stage",
    "family_folder",
    "find_stage",
    "portrait",
    "read_stage",
]
