"""As in the printed game: write anything, and the judge says what matches."""

from collections.abc import Sequence

from game.match_game.flow.rounds.look import Entrance, Look, Skit, StageKind
from game.match_game.flow.rounds.round import AsPrinted, Round, Wanted, exactly
from game.match_game.flow.state import AnswerBy, Seat
from game.rules.match_game.questions import Kind, Pool

_MOST_IN_A_QUEUE = 2


def _can_all_write(seats: Sequence[Seat]) -> bool:
    """Pads queue for the screen's keyboard, and typists for the real one. Phones do not wait."""
    queueing = [seat.typist for seat in seats if seat.needs_turn(AnswerBy.WRITE)]
    longest = max(queueing.count(True), queueing.count(False))
    return longest <= _MOST_IN_A_QUEUE and not any(seat.little_one for seat in seats)


OWN_WORDS = Round(
    "Own words",
    look=Look(
        StageKind.SHOW,
        "Own words! Try to write the same word.",
        colour=(68, 86, 122),
        emblem="✏️",
        entrance=Entrance.STAMP,
        skits=(Skit(("💭", "✏️"), ("cat", "kat")),),
    ),
    suits=_can_all_write,
    questions=exactly(2),
    wanted=Wanted(Pool.OWN_WORDS, (Kind.NAME, Kind.BLANK), fewest=0),
    answering=AsPrinted(AnswerBy.WRITE),
    points=20,
)
