"""Top Trumps Match from the deal to a winner, as a single game or a tournament."""

from game.cubes.flow.actions import Action, CallMatch, NextMatch, Open, Push, Tick, Undo
from game.cubes.flow.checking import check
from game.cubes.flow.events import (
    Called,
    Dealt,
    Event,
    LineMade,
    Opened,
    Pushed,
    Remix,
    Scored,
    StickyTime,
    Undone,
    Won,
)
from game.cubes.flow.play import can_undo, chance, new_game, step, view
from game.cubes.flow.state import SECONDS_TO_CALL, Options, Phase, State

__all__ = [
    "SECONDS_TO_CALL",
    "Action",
    "CallMatch",
    "Called",
    "Dealt",
    "Event",
    "LineMade",
    "NextMatch",
    "Open",
    "Opened",
    "Options",
    "Phase",
    "Push",
    "Pushed",
    "Remix",
    "Scored",
    "State",
    "StickyTime",
    "Tick",
    "Undo",
    "Undone",
    "Won",
    "can_undo",
    "chance",
    "check",
    "new_game",
    "step",
    "view",
]
