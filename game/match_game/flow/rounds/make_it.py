"""Three questions about one creature, which keeps whatever is matched."""

from game.match_game.flow.rounds.look import Ending, Entrance, Look, Skit, StageKind
from game.match_game.flow.rounds.round import OnTiles, Round, Wanted, exactly
from game.rules.match_game.questions import QUESTIONS_A_CREATURE, Pool

MAKE_IT = Round(
    "Make it",
    look=Look(
        StageKind.SHOW,
        "Make it! Pick the same, and our creature keeps it.",
        colour=(28, 98, 214),
        emblem="🎨",
        entrance=Entrance.TUMBLE,
        skits=(Skit(("🐷",), ("🎩", "🎩"), Ending.WORN),),
    ),
    questions=exactly(QUESTIONS_A_CREATURE),
    wanted=Wanted(Pool.CREATURES, kinds=()),
    answering=OnTiles(4),
    points=10,
)
