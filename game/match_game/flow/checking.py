"""Whether a state that was loaded is one that play can lead to."""

from dataclasses import replace

from game.match_game.flow.play import new_game
from game.match_game.flow.rounds.round import MOST_ONE_PRESS_TILES
from game.match_game.flow.show.standing import finale_of, questions_before
from game.match_game.flow.state import AnswerBy, Asking, Mode, Options, Phase, State
from game.match_game.flow.ways import go_of, way_of
from game.rules.errors import require
from game.rules.match_game.scoring import Group
from game.rules.match_game.wall import FEWEST_ANSWERS, FEWEST_TILES, PLACES

_MOST = 100_000  # more points, questions or seconds than any game has


def check(state: State) -> None:
    """Raises BadState, with the first thing that is wrong."""
    options, phase = state.options, state.phase
    require(FEWEST_ANSWERS <= options.wall_size <= PLACES, "the wall has the wrong size")
    require(options.per_card is None or options.per_card >= 1, "no question is read from a card")
    require(options.target < _MOST, "the winning score is impossible")
    require(0 <= state.played <= state.asked < _MOST, "the count of questions is impossible")
    go = go_of(state)
    require(go.of is None or go.number <= go.of, "the last round has no such question")
    _check_scores(state.scores, options)
    _check_history(state)
    require(
        state.winners == (way_of(state).winners(state) if phase is Phase.OVER else ()),
        "the winners did not win",
    )
    require(
        way_of(state).is_over(state) == (phase is Phase.OVER), "the score does not fit the end of the game"
    )
    require(abs(state.streak) <= state.played, "the streak is impossible")
    require(state.asking or phase is Phase.READY, "there is no question")
    if state.asking:
        _check_asking(state.asking, options, go.round.own_words)
        require(set(state.asking.watching).isdisjoint(go.players), "a player has been left out")
        scored = state.asking.result is not None
        before_settling = state.asking.groups_before
        require(
            (before_settling is not None) == (phase is Phase.SETTLING), "the matches do not fit the phase"
        )
        require(_are_groups(before_settling or (), len(options.seats)), "the matches do not fit the seats")
        require(scored == (phase in (Phase.SCORED, Phase.OVER)), "the result does not fit the phase")
    if before := state.unscored:
        require(before.asking.result is None, "the scoring to undo is already scored")
        check(
            replace(
                state,
                phase=Phase.REVEAL,
                asking=before.asking,
                scores=before.scores,
                played=before.played,
                streak=before.streak,
                history=tuple(each for each in state.history if each.number <= before.played),
                winners=(),
                unscored=None,
            )
        )


def _check_scores(scores: tuple[int, ...], options: Options) -> None:
    fit = len(scores) == len(new_game(options, 0).scores) and all(0 <= score < _MOST for score in scores)
    require(fit, "the score is impossible")


def _check_history(state: State) -> None:
    """A game that was begun by an older version has none of its first questions."""
    seats, numbers = len(state.options.seats), [each.number for each in state.history]
    in_order = numbers == list(range(state.played + 1 - len(numbers), state.played + 1))
    require(in_order and len(numbers) <= state.played, "the history does not fit the count of questions")
    for each in state.history:
        named = _are_groups(each.groups, seats) and set(each.collectors) <= set(range(seats))
        require(named and len(each.answers) == seats, "the history does not fit the seats")
    if state.options.mode is Mode.SHOW:
        finale, played = finale_of(state), max(0, state.played - questions_before(state.options))
        possible = finale.lit <= finale.lamps and finale.hearts >= 0 and finale.lit + finale.misses == played
        require(possible, "The Big Match cannot have gone like that")


def _check_asking(current: Asking, options: Options, boxed: bool) -> None:
    seats = options.seats
    require(len(current.boards) == len(current.hands) == len(seats), "the boards do not fit the seats")
    walls = (current.wall, *current.own_walls)
    sizes = (PLACES,) if boxed else range(FEWEST_TILES, MOST_ONE_PRESS_TILES + 1)
    walled = all(len(wall) in sizes and any(wall) for wall in walls)
    require(boxed or current.answer_by is AnswerBy.PICK, "this round has only picks")
    require(len(current.own_walls) in (0, len(seats)), "the walls do not fit the seats")
    require(
        walled if current.answer_by is AnswerBy.PICK else not current.wall,
        "the wall does not fit the question",
    )
    waiting = [turn.seat for turn in current.turns]
    people = {seat for seat, who in enumerate(seats) if not who.computer}
    require(len(set(waiting)) == len(waiting) and set(waiting) <= people, "it is nobody's turn")
    watching = set(current.watching)
    require(
        watching < set(range(len(seats))) and watching.isdisjoint(waiting), "the wrong seats are watching"
    )
    require(all(turn.on_pad in people for turn in current.turns), "a turn is on nobody's pad")
    require(all(seat.host in (None, *range(len(seats))) for seat in seats), "a sharer shares nobody's pad")
    require(all(turn.writing or walled for turn in current.turns), "there is no wall to pick from")
    times = [current.seconds, current.elapsed, current.last_hand_at, current.change_seconds]
    times += [time for turn in current.turns for time in (turn.seconds, turn.elapsed)]
    require(all(time is None or 0 <= time < _MOST for time in times), "a clock is impossible")
    require(_are_groups(current.groups, len(seats)), "the matches do not fit the seats")
    if result := current.result:
        _check_scores(result.scores, options)
        named = {*result.collectors, *(seat for pair in result.people_matches for seat in pair)}
        fits = result.groups == current.groups and len(result.changes) == len(result.scores)
        require(fits and named <= set(range(len(seats))), "the result does not fit the seats")


def _are_groups(groups: tuple[Group, ...], seats: int) -> bool:
    members = sum(groups, ())
    return all(groups) and len(set(members)) == len(members) and set(members) <= set(range(seats))
