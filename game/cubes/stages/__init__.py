"""Stages of the cube game: Tiled maps, read into plain values with no display."""

from game.cubes.stages.copying import copy_stage
from game.cubes.stages.library import SUFFIXES, all_stages, built_in_stages, family_folder, find_stage
from game.cubes.stages.reader import read_stage
from game.cubes.stages.stage import SIZE, Area, Frame, Piece, Rack, Stage, StageError, Tile

__all__ = [
    "SIZE",
    "SUFFIXES",
    "Area",
    "Frame",
    "Piece",
    "Rack",
    "Stage",
    "StageError",
    "Tile",
    "all_stages",
    "built_in_stages",
    "copy_stage",
    "family_folder",
    "find_stage",
    "read_stage",
]
