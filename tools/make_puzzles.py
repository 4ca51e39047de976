"""Writes levels/puzzles.json: python -m tools.make_puzzles

Stars are stored by a puzzle's number, so a change here leaves them on whatever puzzle takes that place.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

import msgspec

from game.cubes.journey.puzzle_file import PATH
from game.rules.cubes.grid import CHARACTERS, LINES, SIZE, runs_on
from game.rules.puzzles.dealing import Recipe, puzzles_from
from game.rules.puzzles.ideas import Idea
from game.rules.puzzles.puzzle import Puzzle
from game.rules.puzzles.solver import quickest_plans
from tools.benchmark_puzzles import chance_of_solving

SEED = 1
PUSH, TURN, FAR_SIDE, FETCH, TRAP, STUCK = Idea


def puzzle(par: int, *needs: Idea, without: Iterable[Idea] = (), stuck: int = 0, gaps: int = 3) -> Recipe:
    return Recipe(par, frozenset(needs), frozenset(without), stuck, gaps)


# A paragraph for each land. The first puzzle to need an idea teaches it.
RECIPES = (
    *[puzzle(1, PUSH)] * 2,
    *[puzzle(1, TURN)] * 2,
    *[puzzle(2, FAR_SIDE, without=[TURN])] * 2,
    puzzle(2, FAR_SIDE, TURN),
    *[puzzle(2, FETCH)] * 2,
    puzzle(2, FAR_SIDE, TURN),
    #
    puzzle(2, FETCH),
    puzzle(2, FAR_SIDE),
    *[puzzle(3, FAR_SIDE, without=[FETCH])] * 2,
    *[puzzle(3, FETCH, without=[FAR_SIDE])] * 2,
    *[puzzle(3, FETCH, FAR_SIDE)] * 2,
    puzzle(3, TRAP, without=[TURN, FAR_SIDE], gaps=2),
    puzzle(3, TRAP, gaps=2),
    #
    puzzle(3, FETCH, TURN),
    puzzle(3, TRAP, FAR_SIDE),
    puzzle(3, TRAP, FETCH),
    puzzle(3, STUCK, without=[TURN, FAR_SIDE, TRAP], stuck=2, gaps=2),
    puzzle(3, STUCK, FAR_SIDE, stuck=3),
    puzzle(3, STUCK, FETCH, stuck=3),
    puzzle(3, TRAP, stuck=3),
    puzzle(4, FETCH, without=[TRAP], gaps=2),
    puzzle(4, FAR_SIDE, without=[FETCH], gaps=4),
    puzzle(4, FETCH, FAR_SIDE, without=[TRAP]),
    #
    *[puzzle(4, FETCH, without=[TRAP]), puzzle(4, FAR_SIDE, FETCH), puzzle(4, STUCK, stuck=4)] * 2,
    *[puzzle(4, TRAP), puzzle(4, STUCK, FAR_SIDE, stuck=5)] * 2,
    #
    puzzle(4, TRAP, STUCK, stuck=4),
    puzzle(5, FETCH, without=[TRAP]),
    *[puzzle(5, FAR_SIDE), puzzle(5, STUCK, stuck=5), puzzle(5, TRAP), puzzle(5, FAR_SIDE, stuck=4, gaps=4)]
    * 2,
    #
    puzzle(5, TRAP, STUCK, stuck=6),
    puzzle(5, TRAP, FAR_SIDE, gaps=4),
    puzzle(6, FETCH, without=[TRAP]),
    *[puzzle(6, STUCK, stuck=6), puzzle(6, TRAP), puzzle(6, FAR_SIDE, stuck=5, gaps=4)] * 2,
    puzzle(6, TRAP, STUCK, FAR_SIDE, stuck=6, gaps=4),
)


def is_plain(lesson: Puzzle) -> bool:
    """Its one answer is a row, with no cube to spare. It has no other run, unless its idea is about one."""
    (plan, *others), runs = quickest_plans(lesson.board), 1 + (lesson.teaches in (TRAP, STUCK))
    cubes = (*lesson.near, *lesson.far, *lesson.held).count(lesson.character)
    return not others and plan.line in LINES[:SIZE] and cubes == SIZE and len(runs_on(lesson.near)) == runs


def suits(dealt: Puzzle, recipe: Recipe) -> bool:
    """One that is about fetching, a trap or stuck slots must not give way to a lucky longest run."""
    if dealt.teaches and not is_plain(dealt):
        return False
    return not (recipe.needs & {FETCH, TRAP, STUCK} and chance_of_solving(dealt.board, dealt.par))


def made() -> Iterator[Puzzle]:
    """Each has a seed of its own, so that changing one recipe changes one puzzle."""
    taught: set[Idea] = set()
    for number, recipe in enumerate(RECIPES):
        new = next(iter(recipe.needs - taught), None)
        taught |= recipe.needs
        recipe = replace(recipe, avoids=recipe.avoids | (set(Idea) - taught))
        character = number % len(CHARACTERS)  # so that no two of a land win the same sticker
        dealt = puzzles_from(recipe, character, Random(f"{SEED}/{number}"))
        yield next(each for each in (replace(it, teaches=new) for it in dealt) if suits(each, recipe))


def as_json(puzzles: list[Puzzle]) -> bytes:
    return b"[\n" + b",\n".join(map(msgspec.json.encode, puzzles)) + b"\n]\n"


if __name__ == "__main__":
    PATH.write_bytes(as_json(list(made())))
