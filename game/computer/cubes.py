"""A gentle opponent at the cubes: it minds only its own side, and its mind wanders."""

from random import Random

from game.rules.cubes import SIZE, NotNow, View, alike

WANDERS = 0.5
"""How often it pushes at random when it has no line to finish."""


def choose(view: View, rng: Random) -> tuple[int, int]:
    """A legal (slot, face). It always finishes a line when it can."""
    board = view.board
    held, side, pushes = board.held, board.sides[view.seat], board.legal_pushes()
    if held is None or board.turn != view.seat or not pushes:
        raise NotNow("This player has no push to make.")

    def worth(push: tuple[int, int]) -> tuple[int, int]:
        """The longest run that the push adds to, then the shorter the run it breaks the better."""
        slot, face = push
        old = side[slot]
        built = 0 if held[face] == old else max(alike(side, slot, held[face]))
        return built, 0 if old is None else -max(alike(side, slot, old))

    rng.shuffle(pushes)
    best = max(pushes, key=worth)
    if worth(best)[0] < SIZE and rng.random() < WANDERS:
        return rng.choice(pushes)
    return best
