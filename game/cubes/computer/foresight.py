"""One push ahead: what the other player might do with the cube that falls out."""

from dataclasses import replace

from game.cubes.computer.reading import Option, Stakes
from game.rules.cubes import CHARACTERS, FACES, SEATS, SIZE, Board, View, opposite, other
from game.rules.cubes.grid import runs_on

CHANCE_ON_A_HIDDEN_FACE = (len(FACES) - len(SEATS)) / (len(CHARACTERS) - len(SEATS))


def chances(view: View, option: Option, stake: Stakes) -> dict[int, float]:
    """By length of run, the best chance that the reply can make one that hurts the viewer."""
    board = _after(view.board, option)
    on_show = [side[option.slot] for side in view.board.sides]
    found = {SIZE - 1: 0.0, SIZE: 0.0}
    locked = board.locks(board.turn).keys() - {board.gap}
    for seat in SEATS:
        for run in runs_on(board.sides[seat]):
            length = len(run.slots) + 1
            free = set(run.line).difference(run.slots, locked)
            if seat != board.turn or length < SIZE:
                # The empty corner is open only to a push that completes the pusher's own line.
                free -= {board.gap}
            if free and stake[seat][run.character] < 0:
                chance = 1.0 if run.character in on_show else CHANCE_ON_A_HIDDEN_FACE
                found[length] = max(found[length], chance)
    return found


def _after(board: Board, option: Option) -> Board:
    """The cube that falls is mostly hidden, so the board that follows holds none."""
    slot, held = option.slot, board.held or ()
    faces = (opposite(option.face), option.face) if board.turn else (option.face, opposite(option.face))
    first, second = (
        (*side[:slot], held[face], *side[slot + 1 :]) for side, face in zip(board.sides, faces, strict=True)
    )
    last = (board.last_slots[0], slot) if board.turn else (slot, board.last_slots[1])
    return replace(
        board,
        sides=(first, second),
        held=None,
        turn=other(board.turn),
        pushes=board.pushes + 1,
        last_slots=last,
    )
