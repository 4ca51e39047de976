"""The Show's finale. Two pick at a time: a match lights a lamp, and a miss costs a heart."""

from game.match_game.flow.rounds.look import Ending, Look, Skit, StageKind
from game.match_game.flow.rounds.round import OnTiles, Round, Wanted
from game.rules.match_game.questions import Kind, Pool
from game.rules.match_game.show import two_who_are_up

BIG_MATCH = Round(
    "The Big Match",
    look=Look(
        StageKind.BIG_MATCH,
        "The Big Match! Match to light a lamp. Miss, and you lose a heart.",
        colour=(128, 18, 56),
        emblem="💎",
        skits=(
            Skit(("🍎", "🍇"), ("🍎", "🍎"), prize="💡"),
            Skit(("🍎", "🍇"), ("🍎", "🍇"), Ending.CLASH, "💔"),
        ),
    ),
    questions=lambda options: None,
    wanted=Wanted(Pool.FOUR_PICTURES, (Kind.NAME,), fewest=4),
    answering=OnTiles(4),
    players=lambda go: two_who_are_up(len(go.game.options.seats), go.number),
    points=10,
)
