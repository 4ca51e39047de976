"""The three slots that the helping hand lights."""

from random import Random

from game.cubes.computer.advice import Weighed, best_first
from game.rules.cubes.grid import SIZE
from game.rules.cubes.helping_hand import LIT_SLOTS
from game.rules.cubes.own_line import best_runs
from game.rules.cubes.view import View


def lit_pushes(view: View, best: int, rng: Random) -> list[tuple[int, int]]:
    """Returns a (slot, face) for each: this many of the best, in order, and then some that do no harm."""
    own_cubes = {slot for run in best_runs(view.board) for slot in run.slots}

    def barred(push: Weighed) -> bool:
        """Short of a win, it breaks their best line, or ends the match with a line that is not for them."""
        option = push.option
        return option.run < SIZE and (option.slot in own_cubes or option.ending != 0)

    def harm(push: Weighed) -> tuple[bool, bool, bool]:
        return barred(push), push.option.hammer or push.danger == 1, push.option.near < 0

    first, *rest = sorted(best_first(view), key=barred)
    # One block is enough. Beside it go the best ways to build, so that there is something to decide.
    pushes = [first, *sorted(rest, key=lambda push: (barred(push), -push.option.run, -push.option.gain()))]
    others = pushes[best:]
    rng.shuffle(others)
    lit = [*pushes[:best], *sorted(others, key=harm)][:LIT_SLOTS]
    return [push.option.push for push in lit]
