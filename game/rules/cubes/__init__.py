"""The rules of Top Trumps Match. Characters are the numbers 0 to 14, and players are seats 0 and 1."""

from game.rules.cubes.board import (
    PUSHES_BEFORE_REMIX,
    PUSHES_BEFORE_STICKY_TIME,
    RULEBOOK,
    Board,
    HouseRules,
    Lock,
)
from game.rules.cubes.dealing import PAIRS_OFFERED, Offers, deal, offer_cards
from game.rules.cubes.errors import (
    NoSuchFace,
    NoSuchPair,
    NoSuchSlot,
    NotNow,
    NotYourLine,
    NotYourTurn,
    SlotLocked,
)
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
from game.rules.cubes.helping_hand import HelpingHand
from game.rules.cubes.match import Cards, Line, Match, open_match, push
from game.rules.cubes.scoring import TOURNAMENT_TARGETS, Outcome, Result, score
from game.rules.cubes.shields import PUSHES_BEFORE_SHIELDED_THREES, Shield, best_run
from game.rules.cubes.view import View

__all__ = [
    "CHARACTERS",
    "FACES",
    "LINES",
    "PAIRS_OFFERED",
    "PUSHES_BEFORE_REMIX",
    "PUSHES_BEFORE_SHIELDED_THREES",
    "PUSHES_BEFORE_STICKY_TIME",
    "RULEBOOK",
    "SEATS",
    "SIZE",
    "SLOTS",
    "TOURNAMENT_TARGETS",
    "Board",
    "Cards",
    "Cube",
    "HelpingHand",
    "HouseRules",
    "Line",
    "Lock",
    "Match",
    "NoSuchFace",
    "NoSuchPair",
    "NoSuchSlot",
    "NotNow",
    "NotYourLine",
    "NotYourTurn",
    "Offers",
    "Outcome",
    "Placed",
    "Result",
    "Run",
    "Shield",
    "Side",
    "SlotLocked",
    "View",
    "alike",
    "best_run",
    "deal",
    "mirror",
    "offer_cards",
    "open_match",
    "opposite",
    "other",
    "push",
    "score",
]
