"""One push ahead: what the other player might do with the cube that falls out."""

from game.cubes.computer.reading import Option, Stakes
from game.rules.cubes.board import Lock
from game.rules.cubes.grid import CHARACTERS, FACES, SEATS, SIZE, runs_on
from game.rules.cubes.view import View

CHANCE_ON_A_HIDDEN_FACE = (len(FACES) - len(SEATS)) / (len(CHARACTERS) - len(SEATS))
_OPEN_TO_A_WIN = (Lock.EMPTY_CORNER, Lock.SHIELD)


def chances(view: View, option: Option, stake: Stakes) -> dict[int, float]:
    """Returns, by length of run, the best chance that the reply can make one that hurts the viewer."""
    board = view.board.after(option.slot, option.face)
    on_show = [side[option.slot] for side in view.board.sides]
    found = {SIZE - 1: 0.0, SIZE: 0.0}
    locks = board.locks(board.turn)
    just_pushed = {option.slot}
    for seat in SEATS:
        for run in runs_on(board.sides[seat]):
            length = len(run.slots) + 1
            opened = _OPEN_TO_A_WIN if seat == board.turn and length == SIZE else ()
            locked = {slot for slot, lock in locks.items() if lock not in opened}
            free = set(run.line).difference(run.slots, locked, just_pushed)
            if free and stake[seat][run.character] < 0:
                chance = 1.0 if run.character in on_show else CHANCE_ON_A_HIDDEN_FACE
                found[length] = max(found[length], chance)
    return found
