"""This or that, against a short clock."""

from game.match_game.flow.rounds.look import Look, StageKind
from game.match_game.flow.rounds.round import OnTiles, Round, Wanted, exactly
from game.rules.match_game.questions import Kind

QUICK_FIRE = Round(
    "Quick fire",
    look=Look(StageKind.SIDES, ("🍰", "⚡", "🍰"), "Quick fire! Pick the same picture, fast!"),
    questions=exactly(8),
    wanted=Wanted((Kind.EITHER,), answers=2),
    answering=OnTiles(2, seconds=6.0),
    points=(5,),
)
