"""What a way to play must settle."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.match_game.flow.actions import Ask
from game.match_game.flow.state import Options, Progress, Result, Round, Seat, State
from game.rules.match_game.questions import Kind, Question
from game.rules.match_game.scoring import Group

QUICK_CHANGE_SECONDS = 1.0  # for a change of mind, where a pick is one press
MOST_ONE_PRESS_TILES = 8  # four directions and four face buttons


@dataclass(frozen=True)
class Worth:
    collectors: tuple[int, ...]  # the seats whose match earns something
    scores: tuple[int, ...]  # afterwards
    wash_out: bool = False


@dataclass(frozen=True)
class Wanted:
    """The question that a way needs next. From the built-in editions it must also be fully pictured."""

    kinds: tuple[Kind, ...]
    tiles: int  # that it would like to show
    fewest: int  # answers that will do, in a family's own question
    any_kind: bool = False  # of a family's own question

    def takes(self, question: Question) -> bool:
        """Whether a family's own question will do."""
        return len(question.answers) >= self.fewest and (self.any_kind or question.kind in self.kinds)


class Way:
    name: str
    seat_counts: Sequence[int]
    people_counts: Sequence[int] = range(8)  # for whom it is offered
    thinking = 1.0  # how long its computer players take, against the usual
    takes_own_words = False  # or only what is on a tile

    def starting_scores(self, seats: int) -> tuple[int, ...]:
        raise NotImplementedError

    def wanted(self, played: int) -> Wanted | None:
        """None if any question will do."""
        return None

    def wanted_from(self, played: int) -> Sequence[Wanted]:
        """For each new question from here to the end. Empty if any question will do."""
        return ()

    def another_try(self, game: Progress) -> Ask | None:
        """The last question again, if that is what comes next."""
        return None

    def set_out(self, state: State, before: Round | None, ask: Ask) -> Round:
        """The question ready to be answered. `before` is the one that it follows."""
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
        """The winning seats, or none while play goes on. A game can also end with none."""
        raise NotImplementedError

    def is_over(self, game: Progress) -> bool:
        return bool(self.winners(game))

    def match_point(self, game: Progress) -> bool:
        """Whether the question that is on could win the game."""
        raise NotImplementedError

    def near_miss(self, game: Progress, result: Result) -> bool:
        """Asked when no person scored. Here, whether one matched somebody all the same."""
        seats = game.options.seats
        return any(len(group) > 1 and not all(seats[s].computer for s in group) for group in result.groups)

    def people_can_match(self, seats: Sequence[Seat]) -> bool:
        """Whether anybody could score with no help from a computer player."""
        return any(sum(not seats[seat].computer for seat in table) > 1 for table in self.tables(len(seats)))

    def matches(self, game: Progress) -> list[Group]:
        """The groups of this question that count as a match."""
        tables = self.tables(len(game.options.seats))
        groups = (tuple(s for s in group if s in table) for table in tables for group in game.current.groups)
        return [group for group in groups if len(group) > 1]

    def reveal_order(self, game: Progress, result: Result) -> list[int]:
        """Table by table, ending on the board that decides: a person's that scores, if there is one."""
        seats = game.options.seats
        friends = {seat for pair in result.people_matches for seat in pair}
        last = max(
            range(len(seats)), key=lambda s: (s in result.collectors, s in friends, not seats[s].computer, s)
        )
        tables = sorted(self.tables(len(seats)), key=lambda table: last in table)
        return [*(seat for table in tables for seat in table if seat != last), last]
