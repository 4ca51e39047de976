"""The tiles are up to four of the players."""

from game.match_game.flow.rounds.look import Entrance, Look, StageKind
from game.match_game.flow.rounds.round import OnTiles, Round, Wanted, exactly
from game.rules.match_game.questions import FEWEST_FOR_WHO, Kind, Pool

WHO_HERE = Round(
    "Who here?",
    look=Look(
        StageKind.SHOW,
        "Who here? Try to pick the same person.",
        colour=(0, 118, 144),
        emblem="🔍",
        entrance=Entrance.JUMP_UP,
    ),
    suits=lambda seats: len(seats) >= FEWEST_FOR_WHO,
    questions=exactly(3),
    wanted=Wanted(Pool.WHO_HERE, (Kind.WHO,), fewest=0),
    answering=OnTiles(4, one_for_each=True),
    points=10,
)
