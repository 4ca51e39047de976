"""The fields and values of every class that is stored. Run this module to print them."""

import json

import msgspec

from game.cubes.journey.progress import Progress
from game.cubes.pairs import Pair
from game.match_game.records import Series
from game.party.profile import Profile
from game.party.saved_games import SavedGame
from game.party.stickers import KeptSticker
from game.registry import GAMES
from game.storage.settings import Settings


def stored_shapes():
    kinds = [
        Settings,
        Profile,
        Pair,
        Progress,
        Series,
        SavedGame,
        KeptSticker,
        *(kind() for game in GAMES for kind in (game.position, game.choices)),
    ]
    shapes = {}
    for kind in kinds:
        for part in msgspec.json.schema(kind)["$defs"].values():
            names = part.get("enum") or part["properties"]
            shapes.setdefault(kind.__name__, []).append(" ".join(sorted(map(str, names))))
    return {kind: sorted(parts) for kind, parts in shapes.items()}


if __name__ == "__main__":
    print(json.dumps(stored_shapes(), indent=1))
