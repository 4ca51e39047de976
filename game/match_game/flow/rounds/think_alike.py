"""Everybody picks from the four most popular answers."""

from game.match_game.flow.rounds.look import Entrance, Look, Skit, StageKind
from game.match_game.flow.rounds.round import OnTiles, Round, Wanted, exactly
from game.rules.match_game.questions import Kind, Pool

THINK_ALIKE = Round(
    "Think alike",
    look=Look(
        StageKind.SHOW,
        "Think alike! Try to pick the same picture.",
        colour=(190, 36, 122),
        emblem="🧠",
        entrance=Entrance.SWELL,
        skits=(Skit(("🍌", "🍎", "🍇"), ("🍎", "🍎")),),
    ),
    questions=exactly(4),
    wanted=Wanted(Pool.FOUR_PICTURES, (Kind.NAME, Kind.BLANK)),
    answering=OnTiles(4),
    points=10,
)
