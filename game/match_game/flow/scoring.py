"""From a question's groups to points, chips and winners."""

from dataclasses import replace
from itertools import combinations

from game.match_game.flow.captions import picture_on
from game.match_game.flow.errors import WrongPhase
from game.match_game.flow.events import Event, GameOver, Moment, Scored
from game.match_game.flow.rounds.round import Worth
from game.match_game.flow.state import Phase, Played, Progress, Result, State, Unscored
from game.match_game.flow.ways import go_of, way_of
from game.rules.match_game.questions import Answer

_STREAK = 3
_SLUMP = 2  # misses running, after which a match is a comeback


def result_of(state: Progress) -> Result:
    """What the revealed boards are worth, before or after they are scored."""
    if state.phase not in (Phase.REVEAL, Phase.SETTLING, Phase.SCORED, Phase.OVER):
        raise WrongPhase("There is no result before the reveal.")
    current, seats = state.current, state.options.seats
    if current.result is not None:
        return current.result
    go = go_of(state)
    worth = Worth((), state.scores) if current.practice else go.round.score(go)
    people = ([seat for seat in group if not seats[seat].computer] for group in current.groups)
    return Result(
        groups=current.groups,
        collectors=worth.collectors,
        changes=tuple(new - old for old, new in zip(state.scores, worth.scores, strict=True)),
        scores=worth.scores,
        wash_out=worth.wash_out,
        people_matches=tuple(pair for group in people for pair in combinations(group, 2)),
    )


def score(state: State) -> tuple[State, list[Event]]:
    result, streak = result_of(state), state.streak
    state = replace(
        state,
        phase=Phase.SCORED,
        scores=result.scores,
        played=state.played + (not state.current.practice),
        asking=replace(state.current, result=result),
        unscored=None
        if state.current.practice
        else Unscored(state.current, state.scores, state.played, state.streak),
        streak=state.streak if state.current.practice else _streak_after(state, result),
        history=state.history if go_of(state).round.printed else (*state.history, _as_played(state, result)),
    )
    scored = Scored(result, _moment_of(state, result, streak))
    if way_of(state).is_over(state):
        winners = way_of(state).winners(state)
        return replace(state, phase=Phase.OVER, winners=winners), [scored, GameOver(winners)]
    return state, [scored]


def _as_played(state: State, result: Result) -> Played:
    question = state.current.question
    listed = {answer.text: answer for answer in question.answers}
    answers = tuple(
        listed.get(board) or Answer(board, picture_on(state, seat, result.groups)) if board else None
        for seat, board in enumerate(state.current.boards)
    )
    bare = replace(question, answers=())
    return Played(state.number, bare, answers, result.groups, result.collectors, sum(result.changes))


def _streak_after(state: State, result: Result) -> int:
    people = {seat for seat, who in enumerate(state.options.seats) if not who.computer}
    went_well = not people.isdisjoint(result.collectors) if people else bool(result.collectors)
    return max(state.streak, 0) + 1 if went_well else min(state.streak, 0) - 1


def _moment_of(game: Progress, result: Result, streak_before: int) -> Moment:
    if game.streak < 0:
        return Moment.MISS
    before = [score - change for score, change in zip(result.scores, result.changes, strict=True)]
    leaders = [side for side, score in enumerate(result.scores) if score == max(result.scores)]
    if streak_before <= -_SLUMP or (len(leaders) == 1 and before[leaders[0]] < max(before)):
        return Moment.COMEBACK
    return Moment.STREAK if game.streak >= _STREAK else Moment.SCORE


def unscore(state: State) -> State:
    """Any question that has been asked since is dropped."""
    before = state.unscored
    if before is None:
        raise WrongPhase("There is no scoring to undo.")
    state = replace(
        state, asking=before.asking, scores=before.scores, played=before.played, streak=before.streak
    )
    history = tuple(each for each in state.history if each.number <= before.played)
    return replace(state, phase=Phase.REVEAL, winners=(), unscored=None, history=history)
