"""The pushes that a child is helped towards. Each has a point that can be seen on the rack."""

from dataclasses import dataclass

from game.cubes.computer.foresight import chances
from game.cubes.computer.reading import Option, one_face_a_slot, options, stakes
from game.rules.cubes.grid import SIZE
from game.rules.cubes.own_line import four_broken
from game.rules.cubes.view import View


@dataclass(frozen=True, slots=True)
class Weighed:
    option: Option
    danger: float
    """The chance that the reply can make a five that hurts the pusher."""


def best_faces(view: View, preferred: int | None = None) -> dict[int, int]:
    """Returns the face to which the cube turns itself, for each slot that may be used.

    The `preferred` face is kept wherever no other would end the match better.
    """
    return dict(option.push for option in _as_the_cube_turns(view, preferred))


def best_first(view: View) -> list[Weighed]:
    """Weighs each slot: a win comes first, then a four or a block, and then the longest safe run."""

    def merit(push: Weighed) -> tuple[float, bool, bool, bool]:
        option, safe = push.option, push.danger < 1
        races = safe and option.run >= SIZE - 1
        return option.ending, not four_broken(view.board, *option.push), races or not push.danger, safe

    stake = stakes(view)
    pushes = (Weighed(option, chances(view, option, stake)[SIZE]) for option in _as_the_cube_turns(view))
    return sorted(pushes, key=merit, reverse=True)


def advise(view: View) -> tuple[int, int]:
    """Returns the best (slot, face)."""
    return best_first(view)[0].option.push


def _as_the_cube_turns(view: View, preferred: int | None = None) -> list[Option]:
    """Keeps each slot's best face. The longest runs come first."""

    def merit(option: Option) -> tuple[float, bool, int, float]:
        return option.ending, option.face == preferred, option.run, option.gain()

    return one_face_a_slot(sorted(options(view, stakes(view)), key=merit, reverse=True))
