"""The two positions that the tutorial plays from. Seat 0 is the learner, and both are about character 0."""

from dataclasses import replace

from game.cubes.flow.play import new_game
from game.cubes.flow.state import Options, Phase, State
from game.rules.cubes import Cards, Cube, Placed, opposite

STAR = 0
FOURTH_SLOT, FIFTH_SLOT = 13, 14  # the learner's two pushes
REPLY_SLOT = 8  # the teacher's push between them
TEACHERS_FIFTH_SLOT = 19


def line_lesson() -> State:
    """The learner has three in a row, and nobody holds that card."""
    return _arranged({10: 0, 11: 0, 12: 0, REPLY_SLOT: None}, turn=0, cards=((1, 2), (3, 4)))


def snatch_lesson() -> State:
    """The teacher has four in a row, and the learner holds that card."""
    return _arranged(dict.fromkeys(range(15, 19), 1), turn=1, cards=((5, STAR), (3, 4)))


def _star_on(cube: Cube, face: int) -> Cube:
    faces = [character for character in cube if character != STAR]
    faces.insert(face, STAR)
    return tuple(faces)


def _arranged(shown_to: dict[int, int | None], turn: int, cards: tuple[Cards, Cards]) -> State:
    """A real deal's cubes, with STAR facing the given seat in these slots and hidden everywhere else."""
    state = new_game(Options(), seed=1)
    dealt = [placed.cube for placed in state.match.grid if placed]
    starred = [_star_on(cube, 2) for cube in dealt if STAR in cube]
    held = starred.pop()
    chosen = {
        slot: Placed(starred.pop(), {0: 2, 1: opposite(2), None: 0}[seat]) for slot, seat in shown_to.items()
    }
    rest = [*starred, *(cube for cube in dealt if STAR not in cube)]
    grid = (None, *(chosen.get(slot) or Placed(rest.pop()) for slot in range(1, len(dealt))))
    match = replace(state.match, grid=grid, held=held, turn=turn, cards=cards)
    return replace(state, match=match, phase=Phase.PUSHING)
