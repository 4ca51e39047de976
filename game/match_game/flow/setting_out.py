"""Makes a question ready to be answered, in the way that its round says."""

from dataclasses import replace

from game.match_game.flow.actions import Ask
from game.match_game.flow.errors import BadQuestion
from game.match_game.flow.rounds.round import AsPrinted, Go, OnTiles
from game.match_game.flow.state import CHANGE_SECONDS, AnswerBy, Asking, State
from game.match_game.flow.turns import any_together, first_turns
from game.match_game.flow.ways import go_of
from game.rules.match_game.wall import Wall, build_wall, gathered, has_tiles, unbarred

_ONE_PRESS_CHANGE_SECONDS = 1.5  # in which the last pick can be taken back, where a pick is one press
_WALL_CHANGE_SECONDS = 2.0


def set_out(state: State, ask: Ask) -> Asking:
    """`state` counts this question as asked."""
    go = go_of(state)
    how = go.round.answering
    return _on_tiles(state, go, ask, how) if isinstance(how, OnTiles) else _as_printed(state, go, ask, how)


def _on_tiles(state: State, go: Go, ask: Ask, how: OnTiles) -> Asking:
    if not has_tiles(ask.question, ask.barred):
        raise BadQuestion(f"“{ask.question.text}” has too few answers to pick from.")
    tiles = unbarred(ask.question, ask.barred)[: go.round.tiles_for(state.options)]

    def shuffled(purpose: str) -> Wall:
        return tuple(state.chance(purpose).sample(tiles, len(tiles)))

    wall = tuple(sorted(tiles, key=lambda tile: tile.text))
    own_walls = tuple(shuffled(f"wall/{seat}") for seat in range(len(state.options.seats)))
    seconds = state.options.seconds and (how.seconds or state.options.seconds)
    asking = _unanswered(go, ask, AnswerBy.PICK, wall, seconds)
    return replace(asking, own_walls=own_walls, change_seconds=_ONE_PRESS_CHANGE_SECONDS)


def _as_printed(state: State, go: Go, ask: Ask, how: AsPrinted) -> Asking:
    options = state.options
    practice = options.practice and state.asked == 1
    answer_by, wall = how.answer_by or options.answer_by, Wall()
    if answer_by is AnswerBy.PICK and not has_tiles(ask.question, ask.barred):
        answer_by = AnswerBy.WRITE
    elif answer_by is AnswerBy.PICK:
        wall = build_wall(ask.question, state.chance("wall"), ask.barred, options.wall_size)
        wall = wall if practice else gathered(wall)
    asking = _unanswered(go, ask, answer_by, wall, None if practice else options.seconds)
    return replace(asking, practice=practice, change_seconds=_WALL_CHANGE_SECONDS if wall else CHANGE_SECONDS)


def _unanswered(go: Go, ask: Ask, answer_by: AnswerBy, wall: Wall, seconds: float | None) -> Asking:
    seats = go.game.options.seats
    asking = Asking(
        question=ask.question,
        answer_by=answer_by,
        wall=wall,
        boards=(None,) * len(seats),
        hands=(False,) * len(seats),
        barred=tuple(ask.barred),
        seconds=seconds,
        watching=tuple(seat for seat in range(len(seats)) if seat not in go.players),
    )
    return replace(asking, together=any_together(asking, seats), turns=first_turns(asking, seats))
