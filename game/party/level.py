"""How well a computer player plays."""

from enum import Enum


class Level(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
