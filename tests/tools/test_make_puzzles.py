import json
from itertools import islice

import pytest

from game.cubes.journey.puzzle_file import PATH, journey_puzzles
from game.rules.cubes.grid import CHARACTERS, SLOTS
from game.rules.puzzles.ideas import Idea, ideas_needed
from game.rules.puzzles.puzzle import PARS
from game.rules.puzzles.solver import quickest_plans
from tools.benchmark_puzzles import chance_of_solving, puzzle_goals
from tools.make_puzzles import as_json, made

PUZZLES = journey_puzzles()


def test_the_file_begins_as_the_tool_makes_it():
    """The later ones take seconds to make."""
    assert PATH.read_bytes().splitlines()[:15] == as_json([*islice(made(), 15)]).splitlines()[:15]


def test_it_lists_sixty_full_racks_that_rise_from_par_1_to_par_6():
    listed = json.loads(PATH.read_bytes())
    pars = [each["par"] for each in listed]
    assert len(listed) == len(set(PUZZLES)) == 60 and pars == sorted(pars) and set(pars) == set(PARS)
    for each in listed:
        cubes = [*zip(each["near"], each["far"], strict=True), each["held"]]
        assert len(cubes) == 26 and all(len({*cube} & {*CHARACTERS}) == len(cube) == 2 for cube in cubes)
        assert set(each["stuck"]) <= set(SLOTS)


@pytest.mark.parametrize("number", range(len(PUZZLES)))
def test_each_par_is_the_fewest_pushes_and_can_be_played(number):
    puzzle = PUZZLES[number]
    board, pushes = puzzle.board, quickest_plans(puzzle.board)[0].pushes
    for push in pushes:
        board = board.after(push)
    assert (len(pushes), board.five.character) == (puzzle.par, puzzle.character)


def test_each_idea_arrives_alone_in_a_puzzle_that_needs_it():
    taught = []
    for puzzle in PUZZLES:
        new = ideas_needed(puzzle.board, quickest_plans(puzzle.board)) - set(taught)
        assert new == {puzzle.teaches} - {None}
        taught += new
        assert not puzzle.stuck or Idea.STUCK in taught
    assert taught == list(Idea)


def test_the_longest_run_finishes_a_four_guesses_between_two_gaps_and_falls_into_the_trap():
    lessons = {each.teaches: chance_of_solving(each.board, each.par) for each in PUZZLES}
    assert [lessons[idea] for idea in (Idea.TURN, Idea.FAR_SIDE, Idea.TRAP)] == [1, 0.5, 0]


def test_the_longest_run_seldom_makes_par():
    assert all(met for _, met in puzzle_goals())
