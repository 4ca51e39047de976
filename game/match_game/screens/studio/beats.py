"""The beats of a question's show. They only time what is drawn: the flow's phase says where the game is."""

from dataclasses import dataclass
from enum import StrEnum

LESSON_LOOP = 4.0  # seconds in which the lesson shows its two presses once


class Beat(StrEnum):
    HAND_BACK = "hand-back"
    GOAL = "goal"
    SECRET = "secret"
    HEARTS = "hearts"
    QUESTION = "question"
    LESSON = "lesson"
    WALL = "wall"
    TIMES_UP = "times-up"
    BOARDS_UP = "boards-up"
    TURN_BOARD = "reveal"
    BREATH = "breath"
    READ_OUT = "read-out"
    MATCH = "match"
    CHEER = "cheer"
    AGREE = "agree"
    WASH_OUT = "wash-out"
    SCORING = "scoring"
    SCORES = "scores"
    BOW = "bow"
    CURTAIN_CALL = "curtain-call"
    REPLAY = "replay"
    MOST_ALIKE = "most-alike"


OPENINGS = (Beat.GOAL, Beat.SECRET, Beat.HEARTS)  # the beats that come before a round's first question


@dataclass(frozen=True)
class Timing:
    """The seconds that a stage gives to the beats that every question has."""

    # On a brisk stage the question is read over its tiles, with no sign before it and no row of steps below.
    brisk: bool
    wall: float
    times_up: float
    boards_up: float
    breath: float  # at the least: this and the turns last as long as their words
    turn: float
    turn_of_a_repeat: float | None = None  # of a board whose word has just been said
    objection: float = 7  # in which to say that the judge was wrong


UNHURRIED = Timing(
    brisk=False, wall=0.6, times_up=1.8, boards_up=0.6, breath=1.0, turn=0.8, turn_of_a_repeat=0.6
)
BRISK = Timing(brisk=True, wall=0.7, times_up=1.5, boards_up=0.5, breath=0.7, turn=0.8)
