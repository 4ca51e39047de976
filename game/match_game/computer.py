"""A computer player in The Match Game: it thinks a little, then tends to say what most people would."""

from collections.abc import Sequence
from random import Random

from game.rules.match_game.questions import Answer
from game.rules.match_game.wall import FEWEST_TILES

SHORTEST_THINK = 1.5
LONGEST_THINK = 5.0
# Each answer is this much less likely than the one before, so the favourite comes about one time in three.
FALL_OFF = 0.68
QUIRKY_FALL_OFF = 0.86


def think_seconds(chance: Random) -> float:
    return chance.uniform(SHORTEST_THINK, LONGEST_THINK)


def choose(
    answers: Sequence[Answer], chance: Random, quirky: bool = False, ranked: bool = True
) -> Answer | None:
    """`answers` come most popular first, if they are `ranked`. Returns None if they are too few."""
    if len(answers) < FEWEST_TILES:
        return None
    fall_off = (QUIRKY_FALL_OFF if quirky else FALL_OFF) if ranked else 1.0
    return chance.choices(answers, [fall_off**rank for rank in range(len(answers))])[0]
