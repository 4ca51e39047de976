"""The rules of Top Trumps Match. Characters are the numbers 0 to 14, and players are seats 0 and 1."""

from game.rules.cubes.board import (
    PUSHES_BEFORE_REMIX,
    PUSHES_BEFORE_STICKY_TIME,
    RULEBOOK,
    Board,
    HouseRules,
    Lock,
)
from game.rules.cubes.dealing import deal
from game.rules.cubes.errors import NoSuchFace, NoSuchSlot, NotNow, NotYourLine, NotYourTurn, SlotLocked
from game.rules.cubes.grid import (
    CHARACTERS,
    FACES,
    LINES,
    SEATS,
    SIZE,
    SLOTS,
    Cube,
    Placed,
    Run,
    Side,
    alike,
    mirror,
    opposite,
    other,
)
from game.rules.cubes.match import Cards, Line, Match, open_match, push
from game.rules.cubes.scoring import TOURNAMENT_TARGETS, Outcome, Result, score
from game.rules.cubes.view import View

__all__ = [
    "CHARACTERS",
    "FACES",
    "LINES",
    "PUSHES_BEFORE_REMIX",
    "PUSHES_BEFORE_STICKY_TIME",
    "RULEBOOK",
    "SEATS",
    "SIZE",
    "SLOTS",
    "TOURNAMENT_TARGETS",
    "Board",
    "Cards",
    "Cube",
    "HouseRules",
    "Line",
    "Lock",
    "Match",
    "NoSuchFace",
    "NoSuchSlot",
    "NotNow",
    "NotYourLine",
    "NotYourTurn",
    "Outcome",
    "Placed",
    "Result",
    "Run",
    "Side",
    "SlotLocked",
    "View",
    "alike",
    "deal",
    "mirror",
    "open_match",
    "opposite",
    "other",
    "push",
    "score",
]
