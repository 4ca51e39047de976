"""The Match Game from first question to winner: Ask, StartClock, Picks and Ticks, Score, and again."""

from game.flow.match_game.actions import Action, Ask, Pick, Score, StartClock, Tick
from game.flow.match_game.errors import BadSetUp, BadTick, NotAPerson, WrongPhase
from game.flow.match_game.events import (
    AllHandsUp,
    Asked,
    ClockStarted,
    Event,
    GameOver,
    HandUp,
    Revealed,
    Scored,
    TimesUp,
)
from game.flow.match_game.play import new_game, next_question, step
from game.flow.match_game.scoring import result_of
from game.flow.match_game.shuffle import Shuffle
from game.flow.match_game.state import (
    ANSWER_SECONDS,
    CHANGE_SECONDS,
    Mode,
    Options,
    Phase,
    Result,
    Round,
    Seat,
    State,
)

__all__ = [
    "ANSWER_SECONDS",
    "CHANGE_SECONDS",
    "Action",
    "AllHandsUp",
    "Ask",
    "Asked",
    "BadSetUp",
    "BadTick",
    "ClockStarted",
    "Event",
    "GameOver",
    "HandUp",
    "Mode",
    "NotAPerson",
    "Options",
    "Phase",
    "Pick",
    "Result",
    "Revealed",
    "Round",
    "Score",
    "Scored",
    "Seat",
    "Shuffle",
    "StartClock",
    "State",
    "Tick",
    "TimesUp",
    "WrongPhase",
    "new_game",
    "next_question",
    "result_of",
    "step",
]
