"""Top Trumps Match from the deal to a winner, as a single game or a tournament.

These are the names that it takes to play. What a step brings about is in `events`.
"""

from game.cubes.flow.actions import (
    Action,
    CallMatch,
    ChooseCards,
    NextMatch,
    Open,
    Push,
    TakeHint,
    Tick,
    Undo,
)
from game.cubes.flow.checking import check
from game.cubes.flow.play import (
    best_lit,
    can_undo,
    chance,
    character_won,
    last_push,
    line_can_go_unnoticed,
    new_game,
    next_up,
    step,
    view,
    without_the_line,
)
from game.cubes.flow.state import SECONDS_TO_CALL, Options, Phase, SeatView, State

__all__ = [
    "SECONDS_TO_CALL",
    "Action",
    "CallMatch",
    "ChooseCards",
    "NextMatch",
    "Open",
    "Options",
    "Phase",
    "Push",
    "SeatView",
    "State",
    "TakeHint",
    "Tick",
    "Undo",
    "best_lit",
    "can_undo",
    "chance",
    "character_won",
    "check",
    "last_push",
    "line_can_go_unnoticed",
    "new_game",
    "next_up",
    "step",
    "view",
    "without_the_line",
]
