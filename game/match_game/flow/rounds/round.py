"""A round is data: its dealing, who answers and how, who is compared, what scores, and its look."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random

from game.match_game.computer import choose
from game.match_game.flow.rounds.look import Look
from game.match_game.flow.state import AnswerBy, Options, Progress, Result, Seat
from game.rules.match_game.questions import Answer, Kind, Pool, Question
from game.rules.match_game.scoring import Group
from game.rules.match_game.show import who_scores
from game.rules.match_game.wall import FEWEST_TILES

MOST_ONE_PRESS_TILES = 4  # one for each face button


@dataclass(frozen=True)
class Wanted:
    """The question that a round needs."""

    pool: Pool  # that a built-in question must be in
    kinds: tuple[Kind, ...]
    fewest: int = FEWEST_TILES  # answers that will do, in a family's own question
    any_kind: bool = False  # of a family's own question
    only_if: Callable[[Question], bool] | None = None  # asked of a built-in question

    def takes(self, question: Question) -> bool:
        """Whether a family's own question will do."""
        return len(question.answers) >= self.fewest and (self.any_kind or question.kind in self.kinds)


@dataclass(frozen=True)
class OnTiles:
    """An answer is one press, on one of the most popular answers. The first press stands."""

    count: int
    one_for_each: bool = False  # there are no more tiles than players
    seconds: float | None = None  # in place of the game's clock, unless that is off


@dataclass(frozen=True)
class AsPrinted:
    """Any word is an answer, and the judge says which are the same."""

    answer_by: AnswerBy | None = None  # with none, as was chosen at set-up


@dataclass(frozen=True)
class Worth:
    collectors: tuple[int, ...]  # the seats whose match earns something
    scores: tuple[int, ...]  # afterwards
    wash_out: bool = False


@dataclass(frozen=True)
class Go:
    """One question of a round, in a game. A round's functions are given this."""

    game: Progress
    round: "Round"
    number: int  # in its round, from 1
    of: int | None  # None: until the game is won
    before: int  # questions in the earlier rounds

    @property
    def players(self) -> Sequence[int]:
        """The seats that answer."""
        return self.round.players(self)

    @property
    def leader(self) -> int | None:
        """Rounds that were cut to fit a deck may be too short to go round, so there the turns carry on."""
        turn = self.number - 1 + (self.before if self.game.options.lengths else 0)
        return self.players[turn % len(self.players)] if self.round.has_leader else None

    @property
    def points(self) -> int:
        return self.round.points

    @property
    def answers(self) -> list[Group | None]:
        """Each seat's group stands for its answer, so scoring need not know how a match was judged."""
        group_of = {seat: group for group in self.game.current.groups for seat in group}
        return [group_of.get(seat) for seat in everybody(self)]

    @property
    def matches(self) -> list[Group]:
        """The groups that count as a match."""
        tables, needed = self.round.tables or (everybody(self),), set(self.round.match_with(self))
        groups = self.game.current.groups
        compared = (tuple(seat for seat in group if seat in table) for table in tables for group in groups)
        return [group for group in compared if len(group) > 1 and not needed.isdisjoint(group)]


def exactly(count: int) -> Callable[[Options], int]:
    return lambda options: count


def everybody(go: Go) -> Sequence[int]:
    return range(len(go.game.options.seats))


def by_popularity(go: Go, seat: int, answers: Sequence[Answer], chance: Random) -> Answer | None:
    ranked = go.game.current.question.kind is not Kind.WHO and not go.round.apart
    return choose(answers, chance, go.game.options.seats[seat].quirky, ranked)


def leader_or_anybody(go: Go) -> Sequence[int]:
    return everybody(go) if go.leader is None else (go.leader,)


def one_score_for_all(go: Go) -> Worth:
    collectors, times = who_scores(go.game.current.groups, go.leader, go.round.apart)
    return Worth(collectors, (go.game.scores[0] + go.points * times,))


def two_people_match(go: Go, group: Group) -> bool:
    """It need not score: they may be rivals, or on different teams."""
    return sum(not go.game.options.seats[seat].computer for seat in group) > 1


def leader_last(go: Go, result: Result) -> list[int]:
    """A guess comes before the truth. With no leader, the players take turns to be last."""
    last = go.players[go.game.number % len(go.players)] if go.leader is None else go.leader
    return [*(seat for seat in go.players if seat != last), last]


@dataclass(frozen=True)
class Round:
    """Unless it says otherwise, everybody answers, and all of them share one score."""

    name: str
    _: KW_ONLY
    look: Look

    # How it is dealt.
    suits: Callable[[Sequence[Seat]], bool] = lambda seats: True  # whether these people can play it
    questions: Callable[[Options], int | None]  # None: until the game is won
    wanted: Wanted | None = None  # with none, any question will do
    printed: bool = False  # it has the MC's powers, and the words that are barred on the cards

    # Who answers, and how.
    answering: OnTiles | AsPrinted
    players: Callable[[Go], Sequence[int]] = everybody  # the rest watch
    has_leader: bool = False  # each player leads in turn
    computer_picks: Callable[[Go, int, Sequence[Answer], Random], Answer | None] = by_popularity

    # Who is compared with whom.
    tables: tuple[Group, ...] = ()  # answers are compared within each; with none, across the room
    match_with: Callable[[Go], Sequence[int]] = leader_or_anybody  # a match must hold one of these seats

    # What scores.
    points: int = 0
    apart: bool = False  # the aim is to match nobody
    score: Callable[[Go], Worth] = one_score_for_all
    wins_sticker: Callable[[Go, Group], bool] = two_people_match  # asked of each group of like answers

    # How the reveal is told.
    reveal_order: Callable[[Go, Result], list[int]] = leader_last

    def tiles_for(self, options: Options) -> int:
        """The most one-press tiles that a question has. It is 0 if the round is answered as printed."""
        how = self.answering
        if not isinstance(how, OnTiles):
            return 0
        return min(how.count, len(options.seats)) if how.one_for_each else how.count

    @property
    def own_words(self) -> bool:
        """Whether a player may write an answer that is on no tile."""
        return isinstance(self.answering, AsPrinted)

    @property
    def hurried(self) -> bool:
        """Whether it has a short clock of its own."""
        return isinstance(self.answering, OnTiles) and self.answering.seconds is not None


def with_lengths(rounds: Sequence[Round], options: Options) -> list[tuple[Round, int | None]]:
    """Pairs each of a game's rounds with how many questions it has."""
    usual = [each.questions(options) for each in rounds[len(options.lengths) :]]
    return list(zip(rounds, [*options.lengths, *usual], strict=False))
