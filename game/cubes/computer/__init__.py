"""Computer players for the cubes, and the help that children get. They are given a View and nothing else."""

from game.cubes.computer.advice import advise, best_faces
from game.cubes.computer.hints import Hint, Reason, hint_for
from game.cubes.computer.lit_slots import lit_pushes
from game.cubes.computer.players import choose, choose_gently

__all__ = ["Hint", "Reason", "advise", "best_faces", "choose", "choose_gently", "hint_for", "lit_pushes"]
