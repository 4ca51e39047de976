"""Computer players for the cubes, and the advice behind hints. They are given a View and nothing else."""

from game.cubes.computer.players import advise, advise_with_defence, best_faces, choose, choose_gently

__all__ = ["advise", "advise_with_defence", "best_faces", "choose", "choose_gently"]
