"""How a rival picks its push, within what its habit allows."""

from random import Random

from game.cubes.computer.habits import Habit, Lines
from game.cubes.computer.reading import RUN_WORTH, Option, options, stakes
from game.rules.cubes.grid import opposite
from game.rules.cubes.view import View

_A_THIRD_CUBE = RUN_WORTH[3] - RUN_WORTH[2]


def choose_by_habit(view: View, rng: Random, habit: Habit, slips: float) -> tuple[int, int]:
    """Wins, else adds to a run, else blocks, else builds.

    On the share of its pushes that are `slips` it still blocks, but otherwise thinks about one slot alone.
    """
    pushes = options(view, stakes(view))
    rng.shuffle(pushes)
    pushes = [option for option in pushes if option.ending >= 0] or pushes
    pushes = habit.allowed(view, pushes) or pushes
    gains = _gains(view, pushes, habit.builds)
    harmless = [option for option in pushes if gains[option.push] > -_A_THIRD_CUBE] or pushes
    if rng.random() < habit.upset(view):
        return harmless[0].push
    slipping = rng.random() < slips
    noticed = [option for option in harmless if option.slot == harmless[0].slot] if slipping else pushes
    best = max(noticed, key=lambda option: (option.ending, gains[option.push]))
    if not slipping and (best.ending > 0 or gains[best.push] >= _A_THIRD_CUBE):
        return best.push
    held = view.board.held or ()
    blocks = {
        option.push: (len(run.slots), gains[option.push])
        for run in sorted(habit.runs_to_block(view), key=lambda run: len(run.slots))
        for option in harmless
        if option.slot in run.slots and held[opposite(option.face)] != run.character
    }
    return max(blocks, key=blocks.__getitem__, default=best.push)


def _gains(view: View, pushes: list[Option], lines: Lines) -> dict[tuple[int, int], float]:
    """Returns what each push adds to the pusher's runs in these lines, less what it takes from them."""
    side, held = view.board.sides[view.seat], view.board.held or ()
    gains = dict.fromkeys((option.push for option in pushes), 0.0)
    for line in lines:
        shown = [side[slot] for slot in line]
        for slot, old in zip(line, shown, strict=True):
            lost = RUN_WORTH[shown.count(old)] - RUN_WORTH[shown.count(old) - 1]
            for face, new in enumerate(held):
                if new != old and (slot, face) in gains:
                    gains[slot, face] += RUN_WORTH[shown.count(new) + 1] - RUN_WORTH[shown.count(new)] - lost
    return gains
