"""There is one of each thing, so it pays to pick what nobody else does."""

from game.match_game.flow.rounds.look import Ending, Entrance, Look, Skit, StageKind
from game.match_game.flow.rounds.round import OnTiles, Round, Wanted, exactly
from game.rules.match_game.questions import Kind, Pool

KEEP_APART = Round(
    "Keep apart",
    look=Look(
        StageKind.SHOW,
        "Keep apart! Pick something that nobody else picks.",
        colour=(44, 128, 32),
        emblem="🏝️",
        entrance=Entrance.SCATTER,
        skits=(
            Skit(("🧸", "⚽"), ("🧸", "🧸"), Ending.CLASH, "💥"),
            Skit(("🧸", "⚽"), ("🧸", "⚽"), Ending.APART),
        ),
    ),
    questions=exactly(3),
    wanted=Wanted(Pool.ONE_OF_EACH, (Kind.ABOUT, Kind.NAME), fewest=4),
    answering=OnTiles(4, one_for_each=True),
    apart=True,
    points=5,
)
