"""How children play the cubes, as far as a few lines of code can say. All of them are guesses."""

from random import Random

from game.cubes.computer import lit_pushes
from game.rules.cubes.grid import SIZE, alike, opposite, other, runs_on
from game.rules.cubes.helping_hand import LITTLE_ONES_STEP, HelpingHand
from game.rules.cubes.view import View

BUILDER_WANDERS = 0.25

Move = tuple[int, int]


def run_made(view: View, move: Move) -> int:
    side, held, (slot, face) = view.board.sides[view.seat], view.board.held or (), move
    return 0 if side[slot] == held[face] else max(alike(side, slot, held[face]))


def _shuffled(view: View, rng: Random) -> list[Move]:
    moves = view.board.legal_pushes()
    rng.shuffle(moves)
    return moves


def _longest(view: View, moves: list[Move]) -> Move:
    return max(moves, key=lambda move: run_made(view, move))


def builder(view: View, rng: Random) -> Move:
    """Makes its longest run, and pushes at random one time in four."""
    moves = _shuffled(view, rng)
    return moves[0] if rng.random() < BUILDER_WANDERS else _longest(view, moves)


def little_one(view: View, rng: Random, step: int = LITTLE_ONES_STEP, spots: float = 0) -> Move:
    """Spots the best lit slot on this share of its turns, and otherwise picks any of them."""
    lit = lit_pushes(view, HelpingHand(view.seat, step).best_lit(view.seat), rng)
    return lit[0] if rng.random() < spots else rng.choice(lit)


def blocker(view: View, rng: Random) -> Move:
    """Wins if it can, else breaks a four or sits on its gap, else builds."""
    moves, held = _shuffled(view, rng), view.board.held or ()
    if run_made(view, best := _longest(view, moves)) == SIZE:
        return best
    fours = runs_on(view.board.sides[other(view.seat)], at_least=SIZE - 1)
    blocks = [
        (slot, face)
        for slot, face in moves
        if any(slot in four.line and held[opposite(face)] != four.character for four in fours)
    ]
    return _longest(view, blocks) if blocks else best
