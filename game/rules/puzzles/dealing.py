"""Makes puzzles. It plants a five in a random rack, and keeps the rack if the solver finds it as ordered."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from random import Random

from game.rules.cubes.grid import CHARACTERS, LINES, SIZE, SLOTS
from game.rules.puzzles.board import Board
from game.rules.puzzles.ideas import Idea, ideas_needed
from game.rules.puzzles.puzzle import Puzzle
from game.rules.puzzles.solver import pushes_to_fill, quickest_plans

_HAND = len(SLOTS)  # while a rack is made, the held cube is one more slot
_SHORTEST_DECOY = 3


@dataclass(frozen=True)
class Recipe:
    par: int
    needs: frozenset[Idea] = frozenset()
    avoids: frozenset[Idea] = frozenset()
    stuck: int = 0  # how many slots
    most_gaps: int = SIZE - 1

    @property
    def characters(self) -> int:
        """With too few, a long puzzle would always have a short cut."""
        return 5 + 3 * self.par // 2


def puzzles_from(recipe: Recipe, character: int, rng: Random) -> Iterator[Puzzle]:
    """Yields one after another, for ever. The quickest five in each is of this character."""
    while True:
        board = _planted(recipe, character, rng)
        plans = quickest_plans(board)
        if plans and (plans[0].character, len(plans[0].pushes)) == (character, recipe.par):
            ideas = ideas_needed(board, plans)
            if recipe.needs <= ideas and not recipe.avoids & ideas:
                yield Puzzle(board.near, board.far, board.held, board.stuck, recipe.par, character)


def new_puzzle(par: int, seed: int) -> Puzzle:
    """Any idea may come up in it."""
    rng = Random(seed)
    recipe = Recipe(par, stuck=rng.choice((0, par)))
    return next(puzzles_from(recipe, rng.choice(CHARACTERS), rng))


def _planted(recipe: Recipe, character: int, rng: Random) -> Board:
    behind, missing, holding = rng.choice(
        [
            (behind, missing, holding)
            for behind, missing, holding in product(range(SIZE), range(1, SIZE), (False, True))
            if pushes_to_fill(behind, missing, holding) == recipe.par and behind + missing <= recipe.most_gaps
        ]
    )
    line, decoy_line = (rng.sample(each, SIZE) for each in rng.sample(LINES, 2))
    others = rng.sample([each for each in CHARACTERS if each != character], recipe.characters - 1)
    shown, outside = SIZE - behind - missing, [slot for slot in SLOTS if slot not in line]
    near, far = dict.fromkeys(line[:shown], character), dict.fromkeys(line[shown : shown + behind], character)
    stuck: list[int] = []
    in_hand = [character] if holding else []

    if recipe.needs & {Idea.TRAP, Idea.STUCK}:
        trap, room = Idea.TRAP in recipe.needs, [slot for slot in decoy_line if slot in outside]
        length = max(_SHORTEST_DECOY, shown + trap)
        decoy = others.pop() if trap else others[0]  # a trap has too few cubes to be finished
        near |= dict.fromkeys(room[:length], decoy)
        stuck += room[length : length + 1] if Idea.STUCK in recipe.needs else []
        in_hand += [decoy] if length < SIZE - 1 else []

    free = [slot for slot in rng.sample(outside, len(outside)) if slot not in (*near, *stuck)]
    for _ in range(missing - holding + rng.randrange(2)):
        rng.choice((near, far))[free.pop()] = character
    stuck += free[: max(0, recipe.stuck - len(stuck))]
    for side, picture in zip(rng.sample((near, far), 2), in_hand, strict=False):
        side[_HAND] = picture

    for slot in (*SLOTS, _HAND):
        for side, opposite in ((near, far), (far, near)):
            side.setdefault(slot, rng.choice([each for each in others if each != opposite.get(slot)]))
    near_side, far_side = (tuple(side[slot] for slot in SLOTS) for side in (near, far))
    return Board(near_side, far_side, (near[_HAND], far[_HAND]), tuple(sorted(stuck)))
