"""What a show looks back on: its best moment, and the two people who thought most alike."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations

from game.match_game.flow.show.standing import finale_of
from game.match_game.flow.state import Played, Progress
from game.match_game.flow.ways import way_of
from game.rules.match_game.questions import Answer, Placement

_A_CROWD = 3


class Merit(Enum):
    WINNING_LAMP = auto()
    BEST_MATCH = auto()
    SILLIEST_PILE = auto()


@dataclass(frozen=True)
class BestMoment:
    played: Played
    merit: Merit


@dataclass(frozen=True)
class Alike:
    seats: tuple[int, int]
    matches: tuple[Answer, ...]  # in the order that they were made
    tries: int  # questions that both answered
    asked: int  # questions on which the aim was to match, whether or not they were answered in time


def best_moment(game: Progress) -> BestMoment | None:
    """The winning lamp has only just been seen, so it is chosen only if it was lit on the last heart.

    Otherwise it is the best match, if that was a crowd's or the show was won, and else the silliest pile.
    """
    finale, played = finale_of(game), _played_to_match(game)
    if finale.won and finale.hearts == 1:
        return BestMoment(game.history[-1], Merit.WINNING_LAMP)
    match = max((each for each in played if each.collectors), key=_how_good, default=None)
    pile = max((each for each in played if _is_a_pile(each)), key=_how_silly, default=None)
    if match and (len(match.collectors) >= _A_CROWD or finale.won or not pile):
        return BestMoment(match, Merit.BEST_MATCH)
    return BestMoment(pile, Merit.SILLIEST_PILE) if pile else None


def most_alike(game: Progress) -> Alike | None:
    """Of pairs with as many matches, the one that needed fewest tries is chosen. Nobody may have matched."""
    played = _played_to_match(game)
    pairs = (_how_alike(played, pair) for pair in combinations(range(len(game.options.seats)), 2))
    best = max(pairs, key=lambda pair: (len(pair.matches), -pair.tries))
    return best if best.matches else None


def _played_to_match(game: Progress) -> list[Played]:
    return [each for each in game.history if not way_of(game).go(game, each.number).round.apart]


def _is_a_pile(played: Played) -> bool:
    return len(played.groups) > 1 and not played.collectors


def _is_funny_to_see(played: Played) -> bool:
    pictured = all(answer.picture for answer in played.answers if answer)
    return pictured and played.question.placement is not Placement.BESIDE


def _how_good(played: Played) -> tuple[int, int, bool]:
    """A written match is the hardest to make, and so wins the most points."""
    return len(played.collectors), played.points, _is_funny_to_see(played)


def _how_silly(played: Played) -> tuple[bool, int]:
    return _is_funny_to_see(played), len(played.groups)


def _how_alike(played: list[Played], pair: tuple[int, int]) -> Alike:
    tried = [each for each in played if all(each.answers[seat] for seat in pair)]
    matched = (each for each in tried if any(set(pair) <= set(group) for group in each.groups))
    return Alike(
        pair, tuple(filter(None, (each.answers[pair[0]] for each in matched))), len(tried), len(played)
    )
