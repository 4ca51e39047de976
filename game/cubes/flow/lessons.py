"""The positions that the lesson plays from, and the pushes that are made in them.

Slots are written here as the player who goes first sees them, whichever seat that is.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from game.cubes.flow.actions import Push
from game.cubes.flow.play import new_game, step
from game.cubes.flow.state import Options, Phase, State
from game.rules.cubes.board import HAMMERS
from game.rules.cubes.grid import FACES, SEATS, SLOTS, Cube, Placed, alike, mirror, opposite, other
from game.rules.cubes.match import Cards
from game.rules.cubes.shields import shield_on

STAR, RIVAL = 0, 1  # the characters of the first player's line and of the second's
OWN_LINE, THEIR_LINE = (10, 11, 12, 13, 14), (5, 6, 7, 8, 9)
_FOURTH, _THEIR_FOURTH, _BLOCK, _MEND, _FIFTH = 13, 9, 8, 5, 14
_STARTS = {_FOURTH: 23, _THEIR_FOURTH: 19, _BLOCK: 3, _MEND: 15, _FIFTH: 19}  # of the cursor, for each push
_ALSO_LIT = (1, 17)

_HIDDEN, _SHOWN = 0, 2  # which face looks at the first player, with the character that matters on face 2
_NEAR, _FAR = _SHOWN, opposite(_SHOWN)


@dataclass(frozen=True)
class Practice:
    """A push to be made, and where the cursor starts. With a helping hand, both are among the `lit` slots."""

    push: Push
    start: int
    lit: tuple[int, ...]


@dataclass(frozen=True)
class Exercise:
    state: State
    pushes: tuple[Practice, ...]


def line_exercise(options: Options, first: int, snatched: bool = False) -> Exercise:
    """Each side has three alike and makes it four, and the first player goes on to five.

    Where both sides are in view, the first player breaks the other's four on the way, and it is mended.
    Each push knocks out a cube that has the picture for the next.
    """
    turns = [(_FOURTH, STAR), (_THEIR_FOURTH, RIVAL), (_BLOCK, None), (_MEND, RIVAL), (_FIFTH, STAR)]
    if options.secret_sides:
        del turns[2:4]
    wanted = {
        **dict.fromkeys(OWN_LINE[:3], (STAR, _NEAR)),
        **dict.fromkeys(THEIR_LINE[1:4], (RIVAL, _FAR)),
        _FOURTH: (RIVAL, _HIDDEN),
        turns[-2][0]: (STAR, _HIDDEN),
    }
    cards = ((STAR if options.tournament else 2, 5), (STAR if snatched else 3, 4))
    return _practised(_arranged(options, first, wanted, STAR, cards), turns)


def snatch_exercise(options: Options, first: int) -> Exercise:
    """The other player has four alike, and the first player holds that card."""
    wanted = dict.fromkeys(THEIR_LINE[:4], (RIVAL, _FAR))
    state = _arranged(options, first, wanted, RIVAL, ((5, RIVAL), (3, 4)))
    return Exercise(state, (_practice(state, first, _THEIR_FOURTH, _FAR),))


def _practised(state: State, turns: Sequence[tuple[int, int | None]]) -> Exercise:
    """Each turn has its slot, and the picture that the pusher wants there. With none, any new one will do."""
    now, first, pushes = state, state.match.turn, []
    for slot, character in turns:
        held = now.match.held or ()
        plain = next(face for face in FACES if not {held[face], held[opposite(face)]} & {STAR, RIVAL})
        pushes.append(_practice(now, first, slot, plain if character is None else held.index(character)))
        now, _ = step(now, pushes[-1].push)
    return Exercise(state, tuple(pushes))


def _practice(state: State, first: int, slot: int, face: int) -> Practice:
    seat = state.match.turn
    lit = (*_ALSO_LIT, slot) if state.options.helping_hand.best_lit(seat) else ()
    start = _ALSO_LIT[-1] if lit else _STARTS[slot]
    push = Push(seat, mirror(slot, first), face)
    return Practice(push, mirror(start, first), tuple(sorted(mirror(each, first) for each in lit)))


def _arranged(
    options: Options, first: int, wanted: Mapping[int, tuple[int, int]], held: int, cards: tuple[Cards, Cards]
) -> State:
    """Arranges a real deal's cubes, one match from the end. A tournament's cards lie face up, to be seen.

    `wanted` gives a slot's character, and the face that looks at the first player. Their cards come first.
    """
    options = replace(options, starter=first, open_cards=True, hammers=HAMMERS)
    state = new_game(options, seed=1)
    # Cubes with STAR come last, so they are left over for the bottom rows, away from the lesson's pushes.
    spare = sorted((placed.cube for placed in state.match.grid if placed), key=lambda cube: STAR in cube)

    def take(character: int) -> Cube:
        cube = next(cube for cube in spare if character in cube)
        spare.remove(cube)
        faces = [each for each in cube if each != character]
        return (*faces[:_SHOWN], character, *faces[_SHOWN:])

    in_hand = take(held)
    chosen = {slot: Placed(take(character), face) for slot, (character, face) in wanted.items()}
    for slot in SLOTS[1:]:
        if slot not in chosen:
            chosen[slot] = _unnoticed(spare.pop(0), slot, chosen)
    seen = (chosen.get(mirror(slot, first)) for slot in SLOTS)
    grid = tuple(placed and Placed(placed.cube, placed.face_towards(first)) for placed in seen)
    match = replace(state.match, grid=grid, held=in_hand, cards=(cards[first], cards[other(first)]))
    if match.house.hammers:
        left, right = (shield_on(match.side(seat), seat, None, 0) for seat in SEATS)
        match = replace(match, shields=(left, right))
    score = options.target - 2 if options.tournament else 0
    return replace(state, match=match, phase=Phase.PUSHING, scores=(score, score))


def _unnoticed(cube: Cube, slot: int, others: Mapping[int, Placed]) -> Placed:
    """Turns the cube so as to join no run on either side, and to hide the lessons' characters."""
    sides = [tuple(others[it].shows(seat) if it in others else None for it in SLOTS) for seat in SEATS]

    def notice(placed: Placed) -> tuple[bool, int]:
        shown = [placed.shows(seat) for seat in SEATS]
        return STAR in shown or RIVAL in shown, max(max(alike(sides[it], slot, shown[it])) for it in SEATS)

    return min((Placed(cube, face) for face in FACES), key=notice)
