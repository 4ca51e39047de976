"""Which way to play makes good use of one deck."""

from collections.abc import Sequence

from game.match_game.flow import WAYS, Mode, Options, Wanted
from game.rules.match_game.questions import Question

_SAMPLE = 500  # questions that are looked at
_GOOD_USE = 2 / 3


def way_for(questions: Sequence[Question], people: int, usual: Mode) -> Mode:
    """The usual way if it will do. Teams and singles can ask anything, but one person cannot match alone."""
    modes = [mode for mode in (usual, Mode.PANEL, Mode.SINGLES) if people in WAYS[mode].people_counts]
    if people == 1 and _use(Mode.PANEL, questions) and usual is Mode.PANEL:
        return usual
    return next((mode for mode in modes if _use(mode, questions) >= _GOOD_USE), Mode.TEAM)


def game_length(mode: Mode) -> int:
    """How many questions Pair or Panel asks."""
    return len(_wanted_by(mode))


def places_filled(mode: Mode, questions: Sequence[Question]) -> int:
    """How many of these questions one game of Pair or Panel would ask."""
    left, asked = list(questions[:_SAMPLE]), 0
    for wanted in _wanted_by(mode):
        if question := next(filter(wanted.takes, left), None):
            left.remove(question)
            asked += 1
    return asked


def _wanted_by(mode: Mode) -> list[Wanted]:
    return WAYS[mode].wanted_from(Options(mode, seats=()), played=0)


def _use(mode: Mode, questions: Sequence[Question]) -> float:
    """How many of the questions one game would ask, as a share of the most that it could."""
    most = min(game_length(mode), len(questions))
    return places_filled(mode, questions) / most if most else 1.0
