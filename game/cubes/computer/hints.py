"""A hint: the best push, and the reason for it."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto

from game.cubes.computer.advice import best_first
from game.cubes.computer.reading import Option, stakes
from game.rules.cubes.grid import LINES_THROUGH, SIZE, Run, opposite, other, runs_on
from game.rules.cubes.view import View


class Reason(Enum):
    BUILD = auto()
    BLOCK = auto()
    SNATCH = auto()
    NOTHING_BETTER = auto()


@dataclass(frozen=True, slots=True)
class Hint:
    """`run` holds the cubes that are the reason, however few, and they are on `side`."""

    slot: int
    face: int
    reason: Reason
    side: int
    run: Run

    @property
    def push(self) -> tuple[int, int]:
        return self.slot, self.face


def hint_for(view: View, among: Collection[int] = ()) -> Hint:
    """With any slots given, it is the best of those."""
    push = next(each for each in best_first(view) if not among or each.option.slot in among)
    option, rival = push.option, other(view.seat)
    their_fours = (run for run in runs_on(view.board.sides[rival], SIZE - 1) if option.slot in run.line)
    if (four := next(their_fours, None)) and option.run < SIZE:
        finishes = option.ending > 0 and (view.board.held or ())[opposite(option.face)] == four.character
        if finishes or (stakes(view)[rival][four.character] < 0 and not push.danger):
            return Hint(*option.push, Reason.SNATCH if finishes else Reason.BLOCK, rival, four)
    reason = Reason.BUILD if option.run > 1 else Reason.NOTHING_BETTER
    return Hint(*option.push, reason, view.seat, _run_joined(view, option))


def _run_joined(view: View, option: Option) -> Run:
    side, character = view.board.sides[view.seat], (view.board.held or ())[option.face]
    runs = (
        Run(character, tuple(slot for slot in line if side[slot] == character and option.run), line)
        for line in LINES_THROUGH[option.slot]
    )
    return max(runs, key=lambda run: len(run.slots))
