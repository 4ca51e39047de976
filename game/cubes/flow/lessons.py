"""The two positions that the tutorial plays from, and the pushes made in them. Seat 0 is the learner."""

from collections.abc import Mapping
from dataclasses import replace

from game.cubes.flow.play import new_game
from game.cubes.flow.state import Options, Phase, State
from game.rules.cubes.grid import FACES, SEATS, SLOTS, Cube, Placed, alike, opposite
from game.rules.cubes.match import Cards

STAR, RIVAL = 0, 1  # the characters of the learner's line and of the teacher's
OWN_LINE, THEIR_LINE = (10, 11, 12, 13, 14), (5, 6, 7, 8, 9)
FOURTH_SLOT, THEIR_FOURTH_SLOT, HAMMER_SLOT, REPLY_SLOT, FIFTH_SLOT = 13, 9, 8, 21, 14
LINE_PUSHES = (FOURTH_SLOT, THEIR_FOURTH_SLOT, HAMMER_SLOT, REPLY_SLOT, FIFTH_SLOT)  # turn and turn about
SNATCH_SLOT = 9

_HIDDEN, _SHOWN = 0, 2  # which face looks at seat 0, with the character that matters on face 2
_FRONT = {None: _HIDDEN, 0: _SHOWN, 1: opposite(_SHOWN)}


def line_lesson() -> State:
    """Each side has three in a row, nobody holds the learner's card, and each push frees the next cube."""
    wanted = {
        **dict.fromkeys((10, 11, 12), (STAR, 0)),
        **dict.fromkeys((6, 7, 8), (RIVAL, 1)),
        FOURTH_SLOT: (RIVAL, None),
        REPLY_SLOT: (STAR, None),
    }
    return _arranged(Options(), wanted, STAR, ((2, 5), (3, 4)))


def snatch_lesson() -> State:
    """The teacher has four in a row, the learner holds that card, and a snatch wins the tournament."""
    options = Options(tournament=True, open_cards=True)
    state = _arranged(options, dict.fromkeys(THEIR_LINE[:4], (RIVAL, 1)), RIVAL, ((5, RIVAL), (3, 4)))
    return replace(state, match=replace(state.match, shields=(None, THEIR_LINE)), scores=(3, 3))


def _arranged(
    options: Options, wanted: Mapping[int, tuple[int, int | None]], held: int, cards: tuple[Cards, Cards]
) -> State:
    """Arranges a real deal's cubes. `wanted` gives a slot's character, and any seat that it faces."""
    state = new_game(options, seed=1)
    # Cubes with STAR come last, so they are left over for the bottom rows, away from the lesson's pushes.
    spare = sorted((placed.cube for placed in state.match.grid if placed), key=lambda cube: STAR in cube)

    def take(character: int) -> Cube:
        cube = next(cube for cube in spare if character in cube)
        spare.remove(cube)
        faces = [each for each in cube if each != character]
        return (*faces[:_SHOWN], character, *faces[_SHOWN:])

    in_hand = take(held)
    chosen = {slot: Placed(take(character), _FRONT[seat]) for slot, (character, seat) in wanted.items()}
    for slot in SLOTS[1:]:
        if slot not in chosen:
            chosen[slot] = _unnoticed(spare.pop(0), slot, chosen)
    match = replace(state.match, grid=tuple(map(chosen.get, SLOTS)), held=in_hand, turn=0, cards=cards)
    return replace(state, match=match, phase=Phase.PUSHING)


def _unnoticed(cube: Cube, slot: int, others: Mapping[int, Placed]) -> Placed:
    """Turns the cube so as to join no run on either side, and to hide the lessons' characters."""
    sides = [tuple(others[it].shows(seat) if it in others else None for it in SLOTS) for seat in SEATS]

    def notice(placed: Placed) -> tuple[bool, int]:
        shown = [placed.shows(seat) for seat in SEATS]
        return STAR in shown or RIVAL in shown, max(max(alike(sides[it], slot, shown[it])) for it in SEATS)

    return min((Placed(cube, face) for face in FACES), key=notice)
