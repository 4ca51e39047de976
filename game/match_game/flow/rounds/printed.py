"""Each printed game is one long round."""

from dataclasses import replace

from game.match_game.flow.rounds.look import Look, StageKind
from game.match_game.flow.rounds.round import AsPrinted, Go, Round, Worth
from game.match_game.flow.state import Result
from game.rules.match_game import scoring
from game.rules.match_game.questions import Kind, Question


def suits_a_printed_game(question: Question) -> bool:
    """One that lists no answers is taken for a "name" question, however it is worded."""
    return question.kind in (Kind.NAME, Kind.BLANK, Kind.WHO) or not question.answers


def _move_pegs(go: Go) -> Worth:
    answers = go.answers
    collectors: list[int] = []
    scores = []
    for team, points in zip(scoring.TEAMS, go.game.scores, strict=True):
        own = [answers[seat] for seat in team]
        collectors += (team[member] for member in scoring.collectors(own))
        scores.append(points + scoring.team_points(own))
    return Worth(tuple(collectors), tuple(scores))


def _move_chips(go: Go) -> Worth:
    changes = scoring.chip_changes(go.answers)
    collectors = tuple(seat for seat, change in enumerate(changes) if change > 0)
    return Worth(collectors, scoring.pay_chips(go.game.scores, changes), scoring.wash_out(go.answers))


def _table_by_table(go: Go, result: Result) -> list[int]:
    """It ends on the board that decides: a person's that scores, if there is one."""
    seats = go.game.options.seats
    friends = {seat for pair in result.people_matches for seat in pair}
    last = max(go.players, key=lambda s: (s in result.collectors, s in friends, not seats[s].computer, s))
    tables = sorted(go.round.tables or (tuple(go.players),), key=lambda table: last in table)
    return [*(seat for table in tables for seat in table if seat != last), last]


TEAMS = Round(
    "Teams",
    look=Look(StageKind.TEAM_DESKS, "Match your own team to score!", pictures=("🤝",)),
    questions=lambda options: None,
    printed=True,
    answering=AsPrinted(),
    tables=scoring.TEAMS,
    score=_move_pegs,
    reveal_order=_table_by_table,
)
SINGLES = replace(
    TEAMS,
    name="Singles",
    look=Look(StageKind.SINGLES_DESKS, "The biggest match wins chips!", pictures=("💰",)),
    questions=lambda options: options.question_limit,
    tables=(),
    score=_move_chips,
)
