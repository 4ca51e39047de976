"""Who answers in a turn of their own, and on which pad."""

from collections.abc import Sequence
from dataclasses import replace

from game.match_game.flow.actions import Ask
from game.match_game.flow.state import AnswerBy, Round, Seat, Turn
from game.rules.match_game.wall import Wall


def first_turns(seats: Sequence[Seat], answer_by: AnswerBy, seconds: float | None) -> tuple[Turn, ...]:
    writing = answer_by is AnswerBy.WRITE
    return tuple(Turn(n, writing, seconds) for n, seat in enumerate(seats) if seat.needs_turn(answer_by))


def any_together(seats: Sequence[Seat], answer_by: AnswerBy) -> bool:
    """Whether a question has a part in which people answer together."""
    return answer_by is not AnswerBy.WRITE or any(seat.own_board for seat in seats)


def new_round(
    seats: Sequence[Seat],
    ask: Ask,
    answer_by: AnswerBy,
    wall: Wall,
    seconds: float | None,
    practice: bool = False,
) -> Round:
    return Round(
        question=ask.question,
        answer_by=answer_by,
        wall=wall,
        boards=(None,) * len(seats),
        hands=(False,) * len(seats),
        barred=tuple(ask.barred),
        practice=practice,
        seconds=seconds,
        together=any_together(seats, answer_by),
        turns=first_turns(seats, answer_by, seconds),
    )


def with_pads_handed_out(asked: Round, seats: Sequence[Seat]) -> Round:
    """Each free pad goes to somebody who waits to pick: its own sharer if there is one, or else the next."""
    waiting = [turn.seat for turn in asked.turns if not turn.writing and turn.pad is None]
    if asked.together or not waiting:
        return asked
    taken = {turn.pad for turn in asked.turns}
    pads = [n for n, seat in enumerate(seats) if not (seat.computer or seat.guest or seat.own_board)]
    free = [pad for pad in pads if pad not in taken]
    given: dict[int, int] = {}
    for pad in free:
        if own := [seat for seat in waiting if pad in (seat, seats[seat].host)]:
            given[pad if pad in own else own[0]] = pad
    spare = [pad for pad in free if pad not in given.values()]
    given |= zip([seat for seat in waiting if seat not in given], spare, strict=False)
    return replace(
        asked, turns=tuple(replace(turn, pad=given.get(turn.seat, turn.pad)) for turn in asked.turns)
    )
