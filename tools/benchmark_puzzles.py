"""How far always making the longest run gets in the journey's puzzles. The opponents' benchmark runs it."""

from collections.abc import Iterator
from statistics import mean

from game.cubes.journey.puzzle_file import journey_puzzles
from game.rules.cubes.grid import alike
from game.rules.puzzles.board import Board, Push
from game.rules.puzzles.solver import fewest_pushes

LEAST_PAR = 3
MOST_SOLVED = 0.25


def longest_run_pushes(board: Board) -> list[Push]:
    """As for the builder, a push that leaves the near side as it was makes no run."""

    def run_made(push: Push) -> int:
        character = board.held[push.face]
        return 0 if board.near[push.slot] == character else max(alike(board.near, push.slot, character))

    longest = max(map(run_made, board.legal_pushes))
    return [push for push in board.legal_pushes if run_made(push) == longest]


def chance_of_solving(board: Board, pushes: int) -> float:
    """It is exact, for a player who settles each tie by chance."""
    if board.five:
        return 1
    if (fewest := fewest_pushes(board)) is None or fewest > pushes:
        return 0
    return mean(chance_of_solving(board.after(push), pushes - 1) for push in longest_run_pushes(board))


def puzzle_goals() -> Iterator[tuple[str, bool]]:
    """The goal is held to the larger figure, in which every tie goes the strategy's way."""
    chances = [chance_of_solving(each.board, each.par) for each in journey_puzzles() if each.par >= LEAST_PAR]
    with_luck = mean(chance > 0 for chance in chances)
    print(
        f"the longest run makes par in {with_luck:.1%} of {len(chances)} puzzles of par {LEAST_PAR} or more "
        f"with every tie in its favour, and in {mean(chances):.1%} with ties by chance"
    )
    yield "the longest run in the puzzles", with_luck <= MOST_SOLVED
