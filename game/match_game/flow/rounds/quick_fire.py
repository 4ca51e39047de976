"""This or that, against a short clock. One leads, and the others try to pick the same."""

from game.match_game.flow.rounds.look import Entrance, Look, Role, Roles, Skit, StageKind
from game.match_game.flow.rounds.round import OnTiles, Round, Wanted, exactly
from game.rules.match_game.questions import Kind, Pool

QUICK_FIRE = Round(
    "Quick fire",
    look=Look(
        StageKind.SHOW,
        "Quick fire! Pick the same as the leader, fast!",
        Roles(Role("Leader", "👑", "You lead."), Role("Guess", "🔮", "You guess.")),
        colour=(200, 62, 16),
        emblem="⚡",
        entrance=Entrance.DASH,
        skits=(Skit(("🍕", "⏱️", "🍩"), ("🍩", "🍩")),),
    ),
    questions=exactly(6),
    wanted=Wanted(Pool.EITHER_OR, (Kind.EITHER,)),
    answering=OnTiles(2, seconds=6.0),
    has_leader=True,
    points=5,
)
