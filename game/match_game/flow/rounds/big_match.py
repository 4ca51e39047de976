"""Three tries at one question, for less each time."""

from game.match_game.flow.rounds.look import Look, StageKind
from game.match_game.flow.rounds.round import OnTiles, Round, Wanted, exactly
from game.rules.match_game.questions import Kind

BIG_MATCH = Round(
    "The Big Match",
    look=Look(
        StageKind.BIG_MATCH, ("💎", "💖", "💎"), "The big match! You have three tries to pick the same."
    ),
    questions=exactly(3),
    wanted=Wanted((Kind.NAME,), answers=8, fewest=6),  # each miss takes two away
    retries=True,
    answering=OnTiles(8),
    points=(30, 20, 10),
)
