"""A way to play is a list of rounds. It also says who may sit, and when the game is won."""

from collections.abc import Sequence

from game.match_game.flow.rounds.big_match import BIG_MATCH
from game.match_game.flow.rounds.panel import DOUBLE_POINTS, MATCH_THE_PANEL, panel_length
from game.match_game.flow.rounds.printed import SINGLES, TEAMS
from game.match_game.flow.rounds.round import Go, Round, Wanted, with_lengths
from game.match_game.flow.show.pool import POOL
from game.match_game.flow.show.standing import finale_of
from game.match_game.flow.state import Mode, Options, Progress, Seat
from game.rules.match_game import panel, scoring, show


class Way:
    name: str
    rounds: Sequence[Round]  # all that it can have
    seat_counts: Sequence[int]
    people_counts: Sequence[int] = range(8)  # for whom it is offered
    thinking = 1.0  # how long its computer players take, against the usual

    def rounds_of(self, options: Options) -> Sequence[Round]:
        """The rounds of one game, in order. Options are saved, so a game goes on with the same ones."""
        return self.rounds

    def starting_scores(self, seats: int) -> tuple[int, ...]:
        raise NotImplementedError

    def winners(self, game: Progress) -> tuple[int, ...]:
        """The winning seats, or none while play goes on. A game can also end with none."""
        raise NotImplementedError

    def is_over(self, game: Progress) -> bool:
        return bool(self.winners(game))

    def match_point(self, game: Progress) -> bool:
        """Whether the question that is on could win the game."""
        raise NotImplementedError

    def go(self, game: Progress, number: int) -> Go:
        """The game's question of this number, from 1."""
        *earlier, (last, last_length) = with_lengths(self.rounds_of(game.options), game.options)
        before = 0
        for each, length in earlier:
            if length is None or number - before <= length:
                return Go(game, each, number - before, length, before)
            before += length
        return Go(game, last, number - before, last_length, before)

    def wanted_from(self, options: Options, played: int) -> list[Wanted]:
        """Lists what each new question after so many must be, in the rounds that are particular.

        It reckons on one question for each lamp of The Big Match.
        """
        rounds = with_lengths(self.rounds_of(options), options)
        every = [each.wanted for each, length in rounds for _ in range(length or options.lamps)]
        return list(filter(None, every[played:]))

    def people_can_match(self, seats: Sequence[Seat]) -> bool:
        """Whether anybody could score with no help from a computer player."""
        tables = (table for each in self.rounds for table in each.tables or (range(len(seats)),))
        return any(sum(not seats[seat].computer for seat in table) > 1 for table in tables)


class Show(Way):
    name = "The Show"
    rounds = (*POOL.values(), BIG_MATCH)
    seat_counts = people_counts = show.PEOPLE

    def rounds_of(self, options: Options) -> Sequence[Round]:
        return *(POOL[name] for name in options.rounds), BIG_MATCH

    def starting_scores(self, seats: int) -> tuple[int, ...]:
        return (0,)

    def is_over(self, game: Progress) -> bool:
        return finale_of(game).over

    def winners(self, game: Progress) -> tuple[int, ...]:
        return tuple(range(len(game.options.seats))) if finale_of(game).won else ()

    def match_point(self, game: Progress) -> bool:
        finale = finale_of(game)
        return finale.lit == finale.lamps - 1


class Panel(Way):
    name = "The Panel game"
    rounds = (MATCH_THE_PANEL, DOUBLE_POINTS)
    people_counts = (1, 2)
    seat_counts = tuple(players + panel.PANELLISTS for players in people_counts)
    thinking = 0.4

    def starting_scores(self, seats: int) -> tuple[int, ...]:
        return (0,) * (seats - panel.PANELLISTS)

    def is_over(self, game: Progress) -> bool:
        return game.played >= panel_length(game.options)

    def winners(self, game: Progress) -> tuple[int, ...]:
        return panel.winners(game.scores, game.options.medals_at) if self.is_over(game) else ()

    def match_point(self, game: Progress) -> bool:
        return game.number == panel_length(game.options)


class Teams(Way):
    name = "The team game"
    rounds = (TEAMS,)
    seat_counts = (len(scoring.TEAMS) * scoring.TEAM_SIZE,)
    thinking = 0.5

    def starting_scores(self, seats: int) -> tuple[int, ...]:
        return (0,) * len(scoring.TEAMS)

    def winners(self, game: Progress) -> tuple[int, ...]:
        teams = scoring.team_winners(game.scores, game.options.target)
        return tuple(seat for team in teams for seat in scoring.TEAMS[team])

    def match_point(self, game: Progress) -> bool:
        return max(game.scores) + min(scoring.POINTS_FOR_ALIKE.values()) >= game.options.target


class Singles(Way):
    name = "Singles"
    rounds = (SINGLES,)
    seat_counts = scoring.SINGLES_PLAYERS
    thinking = 0.5

    def starting_scores(self, seats: int) -> tuple[int, ...]:
        return (scoring.STARTING_CHIPS,) * seats

    def winners(self, game: Progress) -> tuple[int, ...]:
        return scoring.singles_winners(game.scores, game.played, game.options.question_limit)

    def match_point(self, game: Progress) -> bool:
        return game.number == game.options.question_limit or min(game.scores) < len(game.scores)


WAYS: dict[Mode, Way] = {Mode.SHOW: Show(), Mode.TEAM: Teams(), Mode.PANEL: Panel(), Mode.SINGLES: Singles()}


def way_of(game: Progress) -> Way:
    return WAYS[game.options.mode]


def go_of(game: Progress) -> Go:
    """The question that is on."""
    return way_of(game).go(game, game.number)
