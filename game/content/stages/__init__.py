"""Stages of the cube game: Tiled maps, read into plain values with no display."""

from game.content.stages.reader import built_in_stages, read_stage
from game.content.stages.stage import SIZE, Area, Character, Frame, Piece, Stage, StageError, Tile

__all__ = [
    "SIZE",
    "Area",
    "Character",
    "Frame",
    "Piece",
    "Stage",
    "StageError",
    "Tile",
    "built_in_stages",
    "read_stage",
]
