"""Computer players for the cubes, and the advice behind hints. They are given a View and nothing else."""

from game.computer.cubes.players import Level, advise, choose

__all__ = ["Level", "advise", "choose"]
