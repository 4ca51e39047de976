"""Computer players for the cubes, and the advice behind hints. They are given a View and nothing else."""

from game.cubes.computer.players import advise, choose

__all__ = ["advise", "choose"]
