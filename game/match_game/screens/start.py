"""Games that start without the set-up screen: the demo's, and one that is continued."""

from dataclasses import replace
from functools import partial

from game.match_game.flow import Mode, Options
from game.match_game.questions import all_questions
from game.match_game.screens.scene import MatchScene
from game.match_game.screens.set_up.edition_row import Shuffling
from game.match_game.seating import seats_of
from game.party.players import COMPUTERS, Member
from game.party.saved_games import MatchPosition
from game.rules.match_game import SHORT_GAME
from game.shell.couch import Couch, Screen

_DEMO_PACE = 2.5


def demo_game(couch: Couch, singles: bool, pace: float = _DEMO_PACE) -> MatchScene:
    """Six computer players, in a hurry."""
    members = [Member(player) for player in COMPUTERS]
    options = Options(Mode.SINGLES if singles else Mode.TEAM, seats_of(members), target=SHORT_GAME)
    return MatchScene(couch, members, options, all_questions(), partial(demo_game, couch, singles), pace=pace)


def continued_game(
    couch: Couch, seats: list[Member], mc: Member | None, saved: MatchPosition, key: str
) -> Screen:
    def game(saved: MatchPosition | None = None, key: str | None = None) -> Screen:
        if couch.library.busy:
            return Shuffling(couch, partial(game, saved, key))
        now = replace(options, seats=seats_of(seats), practice=False)
        return MatchScene(couch, seats, now, couch.library.questions, game, mc=mc, saved=saved, key=key)

    options = saved.state.options
    return game(saved, key)
