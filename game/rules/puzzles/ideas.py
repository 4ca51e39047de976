"""What a player must have grasped to solve a puzzle in par."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum

from game.rules.cubes.grid import SIZE
from game.rules.puzzles.board import Board
from game.rules.puzzles.solver import Plan, fewest_pushes


class Idea(Enum):
    """They are in the order in which the journey teaches them."""

    PUSH = "push"
    TURN = "turn"
    FAR_SIDE = "far side"
    FETCH = "fetch"
    TRAP = "trap"
    STUCK = "stuck"


def ideas_needed(board: Board, quickest: Sequence[Plan]) -> set[Idea]:
    """An idea is needed only if every one of the quickest plans has it."""
    longest, par = board.longest_run, len(quickest[0].pushes)

    def ideas_in(plan: Plan) -> set[Idea]:
        has = {
            Idea.PUSH: True,
            Idea.TURN: plan.character == board.held[1],
            Idea.FAR_SIDE: any(board.far[gap] == plan.character for gap in plan.gaps),
            Idea.FETCH: par > len(plan.gaps),
            Idea.TRAP: longest and len(longest.slots) > SIZE - len(plan.gaps),
        }
        return {idea for idea in has if has[idea]}

    in_the_way = board.stuck and fewest_pushes(replace(board, stuck=())) != par
    return set.intersection(*map(ideas_in, quickest)) | ({Idea.STUCK} if in_the_way else set())
