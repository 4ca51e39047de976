"""The ways to play. Each says who may sit, what is asked, who is compared, what scores and when it ends."""

from game.match_game.flow.state import Mode, Progress
from game.match_game.flow.ways.pair import Pair
from game.match_game.flow.ways.panel import Panel
from game.match_game.flow.ways.printed import Singles, Teams
from game.match_game.flow.ways.way import Way

WAYS: dict[Mode, Way] = {Mode.PAIR: Pair(), Mode.TEAM: Teams(), Mode.PANEL: Panel(), Mode.SINGLES: Singles()}


def way_of(game: Progress) -> Way:
    return WAYS[game.options.mode]
