"""Who answers in a turn of their own, and on which pad."""

from collections.abc import Sequence
from dataclasses import replace

from game.match_game.flow.state import AnswerBy, Asking, Seat, Turn


def first_turns(asked: Asking, seats: Sequence[Seat]) -> tuple[Turn, ...]:
    return tuple(
        Turn(seat, asked.answer_by is AnswerBy.WRITE, asked.seconds)
        for seat, who in enumerate(seats)
        if who.needs_turn(asked.answer_by) and seat not in asked.watching
    )


def any_together(asked: Asking, seats: Sequence[Seat]) -> bool:
    """Whether a question has a part in which people answer together."""
    return asked.answer_by is not AnswerBy.WRITE or any(seat.own_board for seat in seats)


def with_pads_handed_out(asked: Asking, seats: Sequence[Seat]) -> Asking:
    """Each free pad goes to somebody who waits to pick: its own sharer if there is one, or else the next."""
    waiting = [turn.seat for turn in asked.turns if not turn.writing and turn.pad is None]
    if asked.together or not waiting:
        return asked
    taken = {turn.pad for turn in asked.turns}
    pads = [n for n, seat in enumerate(seats) if not (seat.computer or seat.sharer or seat.own_board)]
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
