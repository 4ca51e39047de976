"""From a question's groups to points, chips and winners."""

from dataclasses import replace
from itertools import combinations

from game.match_game.flow.errors import WrongPhase
from game.match_game.flow.events import Event, GameOver, Scored
from game.match_game.flow.state import Mode, Phase, Result, State, Unscored
from game.rules import match_game as rules


def result_of(state: State) -> Result:
    """What the revealed boards are worth, before or after they are scored."""
    if state.phase not in (Phase.REVEAL, Phase.SCORED, Phase.OVER):
        raise WrongPhase("There is no result before the reveal.")
    current, seats = state.current, state.options.seats
    if current.result is not None:
        return current.result
    # The groups decide and the boards' text does not, so scoring need not know how a match was judged.
    group_of = {seat: group for group in current.groups for seat in group}
    answers = [group_of.get(seat) for seat in range(len(seats))]
    collectors: rules.Group
    if current.practice:
        collectors, scores, wash_out = (), state.scores, False
    elif state.options.mode is Mode.TEAM:
        (collectors, scores), wash_out = _score_teams(state, answers), False
    else:
        changes = rules.chip_changes(answers)
        collectors = tuple(seat for seat, change in enumerate(changes) if change > 0)
        scores, wash_out = rules.settle(state.scores, changes), rules.wash_out(answers)
    people = ([seat for seat in group if not seats[seat].computer] for group in current.groups)
    return Result(
        groups=current.groups,
        collectors=collectors,
        changes=tuple(new - old for old, new in zip(state.scores, scores, strict=True)),
        scores=scores,
        wash_out=wash_out,
        people_matches=tuple(pair for group in people for pair in combinations(group, 2)),
    )


def score(state: State) -> tuple[State, list[Event]]:
    result = result_of(state)
    state = replace(
        state,
        phase=Phase.SCORED,
        scores=result.scores,
        played=state.played + (not state.current.practice),
        round=replace(state.current, result=result),
        unscored=None if state.current.practice else Unscored(state.current, state.scores, state.played),
    )
    if winners := winners_of(state):
        return replace(state, phase=Phase.OVER, winners=winners), [Scored(result), GameOver(winners)]
    return state, [Scored(result)]


def unscore(state: State) -> State:
    """Any question that has been asked since is dropped."""
    before = state.unscored
    if before is None:
        raise WrongPhase("There is no scoring to undo.")
    state = replace(state, round=before.round, scores=before.scores, played=before.played)
    return replace(state, phase=Phase.REVEAL, winners=(), unscored=None)


def _score_teams(state: State, answers: list[rules.Group | None]) -> tuple[rules.Group, tuple[int, ...]]:
    collectors: list[int] = []
    scores = []
    for team, points in zip(rules.TEAMS, state.scores, strict=True):
        own = [answers[seat] for seat in team]
        collectors += (team[member] for member in rules.collectors(own))
        scores.append(points + rules.team_points(own))
    return tuple(collectors), tuple(scores)


def winners_of(state: State) -> tuple[int, ...]:
    if state.options.mode is Mode.SINGLES:
        return rules.singles_winners(state.scores, state.played, state.options.question_limit)
    teams = rules.team_winners(state.scores, state.options.target)
    return tuple(seat for team in teams for seat in rules.TEAMS[team])
