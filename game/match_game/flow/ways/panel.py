"""One player or two rivals, who sit before the six panellists."""

from collections.abc import Sequence
from dataclasses import replace

from game.match_game.flow.actions import Ask
from game.match_game.flow.state import AnswerBy, Options, Progress, Result, Round, State
from game.match_game.flow.turns import new_round
from game.match_game.flow.ways.way import QUICK_CHANGE_SECONDS, Wanted, Way, Worth
from game.rules.match_game import panel as rules
from game.rules.match_game.questions import Kind
from game.rules.match_game.scoring import Group
from game.rules.match_game.wall import FEWEST_TILES, unbarred


class Panel(Way):
    name = "The Panel game"
    people_counts = (1, 2)
    seat_counts = tuple(players + rules.PANELLISTS for players in people_counts)
    thinking = 0.4

    def starting_scores(self, seats: int) -> tuple[int, ...]:
        return (0,) * (seats - rules.PANELLISTS)

    def wanted(self, played: int) -> Wanted:
        return Wanted((Kind.NAME, Kind.BLANK), rules.TILES, FEWEST_TILES, any_kind=True)

    def wanted_from(self, played: int) -> list[Wanted]:
        return [self.wanted(at) for at in range(played, rules.QUESTIONS)]

    def set_out(self, state: State, before: Round | None, ask: Ask) -> Round:
        tiles = unbarred(ask.question, ask.barred)[: rules.TILES]
        wall = tuple(state.chance("wall").sample(tiles, len(tiles)))
        asked = new_round(state.options.seats, ask, AnswerBy.PICK, wall, state.options.seconds)
        return replace(asked, change_seconds=QUICK_CHANGE_SECONDS)

    def question_limit(self, options: Options) -> int:
        return rules.QUESTIONS

    def worth(self, game: Progress, answers: Sequence[object]) -> Worth:
        players = len(game.scores)
        won = [rules.points(answer, answers[players:], game.number) for answer in answers[:players]]
        scores = tuple(score + more for score, more in zip(game.scores, won, strict=True))
        return Worth(tuple(seat for seat, more in enumerate(won) if more), scores)

    def is_over(self, game: Progress) -> bool:
        return game.played >= rules.QUESTIONS

    def winners(self, game: Progress) -> tuple[int, ...]:
        return rules.winners(game.scores) if self.is_over(game) else ()

    def match_point(self, game: Progress) -> bool:
        return game.number == rules.QUESTIONS

    def near_miss(self, game: Progress, result: Result) -> bool:
        """A player chose one of the most popular answers, and no panellist did."""
        return not set(game.current.question.known[:3]).isdisjoint(game.current.boards[: len(game.scores)])

    def matches(self, game: Progress) -> list[Group]:
        return [group for group in super().matches(game) if group[0] < len(game.scores)]

    def reveal_order(self, game: Progress, result: Result) -> list[int]:
        """The players, and then the panel. A panellist who matches is kept for last."""
        players, seats = len(game.scores), len(game.options.seats)
        last = max((s for group in self.matches(game) for s in group if s >= players), default=seats - 1)
        return [*(seat for seat in range(seats) if seat != last), last]
