"""Computer players for the cubes, and the advice behind hints. They are given a View and nothing else."""

from game.cubes.computer.players import advise, best_faces, choose, choose_gently

__all__ = ["advise", "best_faces", "choose", "choose_gently"]
