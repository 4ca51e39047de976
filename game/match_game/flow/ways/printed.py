"""The two ways in the printed rules."""

from collections.abc import Sequence

from game.match_game.flow.actions import Ask
from game.match_game.flow.state import AnswerBy, Options, Progress, Round, State
from game.match_game.flow.turns import new_round
from game.match_game.flow.ways.way import Way, Worth
from game.rules.match_game import scoring as rules
from game.rules.match_game.scoring import Group
from game.rules.match_game.wall import PLACES, Box, Button, Wall, build_wall, has_tiles, place_of

_ONE_BOX = (Button.WEST, Button.EAST, Button.SOUTH, Button.NORTH)  # filled as in the Pair game


def gathered(wall: Wall) -> Wall:
    """Tiles that fit in one box are put in one, so that they need no arrow."""
    tiles = list(filter(None, wall))
    if len(tiles) > len(_ONE_BOX):
        return wall
    placed = {place_of(Box.LEFT, button): tile for button, tile in zip(_ONE_BOX, tiles, strict=False)}
    return tuple(map(placed.get, range(PLACES)))


class _Printed(Way):
    takes_own_words = True

    def set_out(self, state: State, before: Round | None, ask: Ask) -> Round:
        options = state.options
        practice = options.practice and state.asked == 1
        seconds = None if practice else options.seconds
        if options.answer_by is not AnswerBy.PICK:
            return new_round(options.seats, ask, options.answer_by, (), seconds, practice)
        if not has_tiles(ask.question, ask.barred):
            return new_round(options.seats, ask, AnswerBy.WRITE, (), seconds, practice)
        wall = build_wall(ask.question, state.chance("wall"), ask.barred, options.wall_size)
        return new_round(
            options.seats, ask, AnswerBy.PICK, wall if practice else gathered(wall), seconds, practice
        )


class Teams(_Printed):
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

    def match_point(self, game: Progress) -> bool:
        return max(game.scores) + min(rules.POINTS_FOR_ALIKE.values()) >= game.options.target


class Singles(_Printed):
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

    def match_point(self, game: Progress) -> bool:
        return game.number == game.options.question_limit or min(game.scores) < len(game.scores)
