"""Which way to play makes good use of one deck."""

from collections.abc import Sequence
from random import Random

from game.match_game.flow import POOL, WAYS, Mode, Options, Seat, ShowRound, Wanted, draw_rounds
from game.rules.match_game.questions import Question

_SAMPLE = 500  # questions that are looked at
_GOOD_USE = 2 / 3


def way_for(questions: Sequence[Question], seats: Sequence[Seat], usual: Mode) -> Mode:
    """The usual way if it will do. Teams and singles can ask anything, but one person cannot match alone."""
    modes = [mode for mode in (usual, Mode.PANEL, Mode.SINGLES) if len(seats) in WAYS[mode].people_counts]
    if len(seats) == 1 and usual is Mode.PANEL and _use(usual, questions, seats):
        return usual
    return next((mode for mode in modes if _use(mode, questions, seats) >= _GOOD_USE), Mode.TEAM)


def rounds_that_suit(questions: Sequence[Question]) -> list[ShowRound]:
    """Lists the Show's rounds that could ask one of these questions."""
    sample = questions[:_SAMPLE]
    return [name for name, each in POOL.items() if each.wanted and any(map(each.wanted.takes, sample))]


def places_filled(mode: Mode, questions: Sequence[Question], seats: Sequence[Seat] = ()) -> tuple[int, int]:
    """Counts those of these questions that one house game would ask, and all the questions that it has."""
    left, wants, filled = list(questions[:_SAMPLE]), _wanted_by(mode, questions, seats), 0
    for wanted in wants:
        if question := next(filter(wanted.takes, left), None):
            left.remove(question)
            filled += 1
    return filled, len(wants)


def _wanted_by(mode: Mode, questions: Sequence[Question], seats: Sequence[Seat]) -> list[Wanted]:
    rounds = draw_rounds(seats, (), Random(0), rounds_that_suit(questions))
    return WAYS[mode].wanted_from(Options(mode, tuple(seats), rounds=rounds), played=0)


def _use(mode: Mode, questions: Sequence[Question], seats: Sequence[Seat]) -> float:
    """How many of the questions one game would ask, as a share of the most that it could."""
    filled, length = places_filled(mode, questions, seats)
    most = min(length, len(questions))
    return filled / most if most else 1.0
