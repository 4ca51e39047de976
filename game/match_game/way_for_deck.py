"""Which way to play makes good use of one deck."""

from collections.abc import Sequence

from game.match_game.flow import WAYS, Mode
from game.rules.questions import Question

_SAMPLE = 500  # questions that are looked at
_GOOD_USE = 2 / 3


def way_for(questions: Sequence[Question], people: int, usual: Mode) -> Mode:
    """The usual way if it will do. Teams and singles can ask anything, but one person cannot match alone."""
    modes = [mode for mode in (usual, Mode.PANEL, Mode.SINGLES) if people in WAYS[mode].people_counts]
    if people == 1 and _use(Mode.PANEL, questions) and usual is Mode.PANEL:
        return usual
    return next((mode for mode in modes if _use(mode, questions) >= _GOOD_USE), Mode.TEAM)


def _use(mode: Mode, questions: Sequence[Question]) -> float:
    """How many of the questions one game would ask, as a share of the most that it could."""
    places, left = WAYS[mode].wanted_from(0), list(questions[:_SAMPLE])
    if not places or not left:
        return 1.0
    most, asked = min(len(places), len(left)), 0
    for wanted in places:
        if question := next(filter(wanted.takes, left), None):
            left.remove(question)
            asked += 1
    return asked / most
