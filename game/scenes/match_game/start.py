"""From members to the flow's seats, and the demo's game."""

from collections.abc import Sequence
from functools import partial

from game.engine.keyboard import KEYS
from game.flow.match_game import Mode, Options, Seat
from game.rules.match_game import SHORT_GAME
from game.scenes.couch import Couch
from game.scenes.match_game.questions import all_questions
from game.scenes.match_game.scene import MatchScene
from game.scenes.party import COMPUTERS, Member

_DEMO_PACE = 2.5


def seats_of(members: Sequence[Member]) -> tuple[Seat, ...]:
    return tuple(
        Seat(each.player.computer, each.player.quirky, each.guest, each.device in KEYS) for each in members
    )


def demo_game(couch: Couch, singles: bool) -> MatchScene:
    """Six computer players, in a hurry."""
    members = [Member(player) for player in COMPUTERS]
    options = Options(Mode.SINGLES if singles else Mode.TEAM, seats_of(members), target=SHORT_GAME)
    return MatchScene(
        couch, members, options, all_questions(), partial(demo_game, couch, singles), pace=_DEMO_PACE
    )
