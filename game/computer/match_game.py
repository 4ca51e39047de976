"""A computer player in The Match Game: it thinks a little, then tends to say what most people would."""

from dataclasses import dataclass
from random import Random

from game.rules.questions import Answer, Question
from game.rules.wall import Wall

SHORTEST_THINK = 1.5
LONGEST_THINK = 5.0
# Each answer is this much less likely than the one before, so the favourite comes about one time in three.
FALL_OFF = 0.68


@dataclass(frozen=True)
class View:
    """All that a computer player is told. Nobody's pick is in it."""

    question: Question
    wall: Wall


def think_seconds(chance: Random) -> float:
    return chance.uniform(SHORTEST_THINK, LONGEST_THINK)


def choose(view: View, chance: Random) -> Answer:
    on_wall = [answer for answer in dict.fromkeys(view.question.answers) if answer in view.wall]
    return chance.choices(on_wall, [FALL_OFF**rank for rank in range(len(on_wall))])[0]
