"""The beats of a question's show. They only time what is drawn: the flow's phase says where the game is."""

from enum import StrEnum


class Beat(StrEnum):
    HAND_BACK = "hand-back"
    GOAL = "goal"
    MATCH_POINT = "match-point"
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
