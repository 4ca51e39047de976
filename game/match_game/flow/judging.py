"""Who matched: the judge's first word, and the players' last."""

from collections.abc import Iterable
from dataclasses import replace

from game.match_game.flow.as_read import as_read
from game.match_game.flow.errors import CannotJoin, CannotPart
from game.match_game.flow.events import Event, Revealed
from game.match_game.flow.scoring import result_of
from game.match_game.flow.state import Phase, Progress, State
from game.rules.judge import group_answers, identical
from game.rules.match_game.scoring import Group, groups_of
from game.rules.match_game.wall import is_barred


def barred_seats(state: Progress) -> tuple[int, ...]:
    current = state.current
    return tuple(
        seat
        for seat, board in enumerate(as_read(current))
        if board is not None and is_barred(board, current.question, current.barred)
    )


def reveal(state: State, events: list[Event]) -> tuple[State, list[Event]]:
    state = replace(state, phase=Phase.REVEAL)
    question, barred = state.current.question, barred_seats(state)
    boards = [None if seat in barred else board for seat, board in enumerate(as_read(state.current))]
    # A deck's listed answers are different because its author says so.
    listed = set(boards) <= {None, *question.known}
    groups = groups_of(boards) if listed else group_answers(boards, question.known, question.text)
    on_paper = [(seat,) for seat in range(len(boards)) if state.on_paper(seat)]
    state = _with_groups(state, [*groups, *on_paper])
    return state, [*events, Revealed(state.current.boards, result_of(state))]


def begin_settling(state: State) -> State:
    return replace(
        state, phase=Phase.SETTLING, asking=replace(state.current, groups_before=state.current.groups)
    )


def end_settling(state: State, agreed: bool) -> State:
    current = state.current
    groups = current.groups if agreed else current.groups_before or ()
    return replace(state, phase=Phase.REVEAL, asking=replace(current, groups=groups, groups_before=None))


def join(state: State, seat: int, other: int) -> State:
    groups = state.current.groups
    if not {seat, other} <= {member for group in groups for member in group}:
        raise CannotJoin("An empty board or a barred answer matches nobody.")
    joined = [group for group in groups if seat in group or other in group]
    return _with_groups(state, [sum(joined, ()), *(group for group in groups if group not in joined)])


def part(state: State, seat: int) -> State:
    boards, groups = state.current.boards, state.current.groups
    group = next((group for group in groups if seat in group), ())

    def leaves(member: int) -> bool:
        mine, theirs = boards[seat], boards[member]
        return member == seat or (mine is not None and theirs is not None and identical(mine, theirs))

    leaving, staying = tuple(filter(leaves, group)), tuple(m for m in group if not leaves(m))
    if not staying:
        raise CannotPart("The same answers stay together.")
    return _with_groups(state, [leaving, staying, *(each for each in groups if each != group)])


def _with_groups(state: State, groups: Iterable[Group]) -> State:
    ordered = sorted((tuple(sorted(group)) for group in groups), key=lambda group: (-len(group), group))
    return replace(state, asking=replace(state.current, groups=tuple(ordered)))
