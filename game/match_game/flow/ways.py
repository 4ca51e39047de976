"""The ways to play. Each says who may sit, who is compared with whom, what scores and when it ends."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.match_game.flow.state import Mode, Options, Progress, Seat
from game.rules import match_game as rules
from game.rules.match_game import Group


@dataclass(frozen=True)
class Worth:
    collectors: tuple[int, ...]  # the seats whose match earns something
    scores: tuple[int, ...]  # afterwards
    wash_out: bool = False


class Way:
    name: str
    seat_counts: Sequence[int]

    def starting_scores(self, seats: int) -> tuple[int, ...]:
        raise NotImplementedError

    def tables(self, seats: int) -> Sequence[Group]:
        """The seats whose answers are compared with one another."""
        return [tuple(range(seats))]

    def question_limit(self, options: Options) -> int | None:
        return None

    def worth(self, game: Progress, answers: Sequence[object]) -> Worth:
        """`answers` has one for each seat. Equal ones match, and None matches nobody."""
        raise NotImplementedError

    def winners(self, game: Progress) -> tuple[int, ...]:
        """The winning seats, or none while play goes on."""
        raise NotImplementedError

    def people_can_match(self, seats: Sequence[Seat]) -> bool:
        """Whether anybody could score with no help from a computer player."""
        return any(sum(not seats[seat].computer for seat in table) > 1 for table in self.tables(len(seats)))

    def matches(self, game: Progress) -> list[Group]:
        """The groups of this question that count as a match."""
        tables = self.tables(len(game.options.seats))
        groups = (tuple(s for s in group if s in table) for table in tables for group in game.current.groups)
        return [group for group in groups if len(group) > 1]


class Teams(Way):
    name = "The team game"
    seat_counts = (len(rules.TEAMS) * rules.TEAM_SIZE,)

    def starting_scores(self, seats: int) -> tuple[int, ...]:
        return (0,) * len(rules.TEAMS)

    def tables(self, seats: int) -> Sequence[Group]:
        return rules.TEAMS

    def worth(self, game: Progress, answers: Sequence[object]) -> Worth:
        collectors: list[int] = []
        scores = []
        for team, points in zip(rules.TEAMS, game.scores, strict=True):
            own = [answers[seat] for seat in team]
            collectors += (team[member] for member in rules.collectors(own))
            scores.append(points + rules.team_points(own))
        return Worth(tuple(collectors), tuple(scores))

    def winners(self, game: Progress) -> tuple[int, ...]:
        teams = rules.team_winners(game.scores, game.options.target)
        return tuple(seat for team in teams for seat in rules.TEAMS[team])


class Singles(Way):
    name = "Singles"
    seat_counts = rules.SINGLES_PLAYERS

    def starting_scores(self, seats: int) -> tuple[int, ...]:
        return (rules.STARTING_CHIPS,) * seats

    def question_limit(self, options: Options) -> int | None:
        return options.question_limit

    def worth(self, game: Progress, answers: Sequence[object]) -> Worth:
        changes = rules.chip_changes(answers)
        collectors = tuple(seat for seat, change in enumerate(changes) if change > 0)
        return Worth(collectors, rules.settle(game.scores, changes), rules.wash_out(answers))

    def winners(self, game: Progress) -> tuple[int, ...]:
        return rules.singles_winners(game.scores, game.played, game.options.question_limit)


WAYS: dict[Mode, Way] = {Mode.TEAM: Teams(), Mode.SINGLES: Singles()}


def way_of(game: Progress) -> Way:
    return WAYS[game.options.mode]
