"""The seven rounds, of which each show has three."""

from collections.abc import Collection, Sequence
from itertools import combinations
from random import Random

from game.match_game.flow.rounds.about_you import ABOUT_YOU
from game.match_game.flow.rounds.keep_apart import KEEP_APART
from game.match_game.flow.rounds.make_it import MAKE_IT
from game.match_game.flow.rounds.own_words import OWN_WORDS
from game.match_game.flow.rounds.quick_fire import QUICK_FIRE
from game.match_game.flow.rounds.think_alike import THINK_ALIKE
from game.match_game.flow.rounds.who_here import WHO_HERE
from game.match_game.flow.state import Seat, ShowRound
from game.rules.match_game.show import ROUNDS

POOL = {
    ShowRound.THINK_ALIKE: THINK_ALIKE,
    ShowRound.ABOUT_YOU: ABOUT_YOU,
    ShowRound.QUICK_FIRE: QUICK_FIRE,
    ShowRound.WHO_HERE: WHO_HERE,
    ShowRound.KEEP_APART: KEEP_APART,
    ShowRound.MAKE_IT: MAKE_IT,
    ShowRound.OWN_WORDS: OWN_WORDS,
}
# The first round is where a newcomer learns to pick, and to match.
_POOR_OPENERS = (ShowRound.KEEP_APART, ShowRound.OWN_WORDS)
_TOO_SHORT = {ShowRound.WHO_HERE, ShowRound.KEEP_APART, ShowRound.MAKE_IT}  # nine questions in all


def draw_rounds(seats: Sequence[Seat], last: Collection[ShowRound], chance: Random) -> tuple[ShowRound, ...]:
    """Draws three that these people can play, with at most one from their `last` show if it can."""
    playable = [name for name, each in POOL.items() if each.suits(seats)]
    shows = [three for three in combinations(playable, ROUNDS) if set(three) not in (set(last), _TOO_SHORT)]
    chance.shuffle(shows)
    drawn = max(shows, key=lambda three: sum(name in last for name in three) <= 1)
    return in_playing_order(chance.sample(drawn, ROUNDS))


def in_playing_order(rounds: Sequence[ShowRound]) -> tuple[ShowRound, ...]:
    first = min(rounds, key=_POOR_OPENERS.__contains__)
    return first, *(name for name in rounds if name is not first)
