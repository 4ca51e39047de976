"""A puzzle as it is set, and a go at it."""

from dataclasses import dataclass, replace

from game.rules.cubes.errors import NotNow
from game.rules.puzzles.board import Board, Push
from game.rules.puzzles.ideas import Idea

MOST_STARS = 3
SPARE_PUSHES = 2  # this many over par still earn two stars
PARS = range(1, 7)


@dataclass(frozen=True)
class Puzzle:
    near: tuple[int, ...]
    far: tuple[int, ...]
    held: tuple[int, int]
    stuck: tuple[int, ...]
    par: int
    character: int  # five of it can be lined up in par
    teaches: Idea | None = None

    @property
    def board(self) -> Board:
        return Board(self.near, self.far, self.held, self.stuck)

    def stars_for(self, pushes: int) -> int:
        return MOST_STARS - (pushes > self.par) - (pushes > self.par + SPARE_PUSHES)


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    board: Board
    pushes: int = 0
    before: "Attempt | None" = None  # as it stood before the last push, or before starting again
    tried: int = 0  # pushes in all, with those that were taken back

    @staticmethod
    def at(puzzle: Puzzle) -> "Attempt":
        return Attempt(puzzle, puzzle.board)

    @property
    def stars(self) -> int:
        """Until it is solved, these are what the next push would earn by solving it."""
        return self.puzzle.stars_for(self.pushes + (not self.board.five))

    @property
    def earns_a_full_hint(self) -> bool:
        """The very push is told only to those who have had a go of their own."""
        return self.tried >= self.puzzle.par

    def pushed(self, push: Push) -> "Attempt":
        return Attempt(self.puzzle, self.board.after(push), self.pushes + 1, self, self.tried + 1)

    def undone(self) -> "Attempt":
        if self.before is None:
            raise NotNow("There is nothing to take back.")
        return replace(self.before, tried=self.tried)

    def started_again(self) -> "Attempt":
        """Unless the puzzle was solved it can be undone, so a stray press loses nothing."""
        if not self.pushes:
            raise NotNow("Nothing has been pushed.")
        return Attempt(self.puzzle, self.puzzle.board, 0, None if self.board.five else self, self.tried)
