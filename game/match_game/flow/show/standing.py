"""How a show stands: its marks and stars, and its hearts and lamps."""

from game.match_game.flow.rounds.round import Round, with_lengths
from game.match_game.flow.show.pool import POOL
from game.match_game.flow.state import Options, Played, Progress, ShowRound
from game.rules.match_game.marks import Stakes, marks_for
from game.rules.match_game.show import HEARTS, Finale, stars_for

_LIKELY_WORDS = 5  # two people who write what first comes to mind match about once in so many


def marks_of(options: Options) -> tuple[int, ...]:
    """The points at which the three stars are won."""
    stakes = (_stakes(each, length, options) for each, length in _rounds(options))
    return marks_for(tuple(stakes), len(options.seats))


def _rounds(options: Options) -> list[tuple[Round, int]]:
    rounds = with_lengths([POOL[name] for name in options.rounds], options)
    return [(each, length or 0) for each, length in rounds]


def _stakes(each: Round, length: int, options: Options) -> Stakes:
    choices = _LIKELY_WORDS if each.own_words else each.tiles_for(options)
    return Stakes(length, choices, each.points, each.has_leader, each.apart)


def questions_before(options: Options, name: ShowRound | None = None) -> int:
    """Counts those that come before this round, or before The Big Match."""
    return sum(length for _, length in _rounds(options)[: options.rounds.index(name) if name else None])


def played_in_finale(game: Progress) -> list[Played]:
    before = questions_before(game.options)
    return [each for each in game.history if each.number > before]


def stars_of(game: Progress) -> int:
    """Only the three rounds win stars, so The Big Match cannot earn its own hearts."""
    points = game.scores[0] - sum(each.points for each in played_in_finale(game))
    return stars_for(points, marks_of(game.options))


def finale_of(game: Progress) -> Finale:
    """A question counts from when it is scored."""
    matched = [bool(each.collectors) for each in played_in_finale(game)]
    return Finale(HEARTS + stars_of(game), game.options.lamps, matched.count(True), matched.count(False))
