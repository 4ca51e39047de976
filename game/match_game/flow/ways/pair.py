"""Two people with one score."""

from collections.abc import Sequence
from dataclasses import replace

from game.match_game.flow.actions import Ask
from game.match_game.flow.state import AnswerBy, Phase, Progress, Result, Round, State
from game.match_game.flow.turns import new_round
from game.match_game.flow.ways.way import QUICK_CHANGE_SECONDS, Wanted, Way, Worth
from game.rules.match_game import pair as rules
from game.rules.match_game.pair import GOES, Go, PairRound
from game.rules.match_game.questions import Kind
from game.rules.match_game.wall import FEWEST_TILES, Wall, unbarred

_KINDS = {
    PairRound.ABOUT_YOU: (Kind.ABOUT,),
    PairRound.QUICK_FIRE: (Kind.EITHER,),
    PairRound.BIG_MATCH: (Kind.NAME,),
}
_FEWEST_FOR_THREE_TRIES = 6


def go_of(game: Progress) -> Go:
    return GOES[game.number - 1]


def _is_retry(go: Go) -> bool:
    return go.round is PairRound.BIG_MATCH and go.number > 1


class Pair(Way):
    name = "The Pair game"
    seat_counts = people_counts = (2,)

    def starting_scores(self, seats: int) -> tuple[int, ...]:
        return (0,)

    def wanted(self, played: int) -> Wanted:
        go = GOES[played]
        fewest = _FEWEST_FOR_THREE_TRIES if go.round is PairRound.BIG_MATCH else FEWEST_TILES
        return Wanted(_KINDS.get(go.round, (Kind.NAME, Kind.BLANK)), go.tiles, fewest)

    def wanted_from(self, played: int) -> list[Wanted]:
        return [self.wanted(at) for at in range(played, len(GOES)) if not _is_retry(GOES[at])]

    def another_try(self, game: Progress) -> Ask | None:
        if game.phase is not Phase.SCORED or go_of(game).round is not PairRound.BIG_MATCH:
            return None
        missed = game.current
        return Ask(missed.question, (*missed.barred, *filter(None, missed.boards)))

    def set_out(self, state: State, before: Round | None, ask: Ask) -> Round:
        go, seconds = go_of(state), state.options.seconds
        walls: list[Wall]
        if _is_retry(go) and before and before.question == ask.question:  # what is left stays where it was
            walls = [
                tuple(None if tile is None or tile.text in ask.barred else tile for tile in wall)
                for wall in before.own_walls
            ]
        else:
            tiles = unbarred(ask.question, ask.barred)[: go.tiles]
            walls = [tuple(state.chance(f"wall/{seat}").sample(tiles, len(tiles))) for seat in range(2)]
        if seconds and go.round is PairRound.QUICK_FIRE:
            seconds = rules.QUICK_FIRE_SECONDS
        wall = tuple(sorted(filter(None, walls[0]), key=lambda tile: tile.text))
        asked = new_round(state.options.seats, ask, AnswerBy.PICK, wall, seconds)
        return replace(asked, own_walls=tuple(walls), change_seconds=QUICK_CHANGE_SECONDS)

    def worth(self, game: Progress, answers: Sequence[object]) -> Worth:
        if answers[0] is None or answers[0] != answers[1]:
            return Worth((), game.scores)
        return Worth((0, 1), (game.scores[0] + go_of(game).points,))

    def is_over(self, game: Progress) -> bool:
        return rules.is_over(game.played, matched=game.streak > 0)

    def winners(self, game: Progress) -> tuple[int, ...]:
        return (0, 1) if self.is_over(game) and game.scores[0] >= rules.WINNING_SCORE else ()

    def match_point(self, game: Progress) -> bool:
        return 0 < rules.WINNING_SCORE - game.scores[0] <= go_of(game).points

    def near_miss(self, game: Progress, result: Result) -> bool:
        """They chose the two most popular answers, of more than two."""
        current = game.current
        favourites = {each.text for each in unbarred(current.question, current.barred)[:2]}
        return len(current.wall) > 2 and set(current.boards) == favourites

    def reveal_order(self, game: Progress, result: Result) -> list[int]:
        """A guess comes before the truth. Otherwise they take turns to be last."""
        about = go_of(game).about
        last = game.number % 2 if about is None else about
        return [1 - last, last]
