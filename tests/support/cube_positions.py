"""Made-up cube positions, for testing one rule at a time."""

from game.rules.cubes.board import HouseRules
from game.rules.cubes.grid import SLOTS, Placed
from game.rules.cubes.match import Match

FOX, OWL = 0, 1
HELD = (FOX, 2, OWL, 3, 4, 5)
CARDS = ((6, 7), (8, 9))
HOUSE = HouseRules()


def position(near=(), far=(), *, far_character=FOX, turn=0, house=HOUSE, cards=CARDS, held=HELD, **rest):
    """Foxes in the slots `near` on seat 0's side and `far` on seat 1's, no other runs, and slot 0 empty."""
    grid = [None]
    for slot in SLOTS[1:]:
        row, column = divmod(slot, 5)
        filler = (2 * row + column) % 5
        front = FOX if slot in near else 5 + filler
        back = far_character if slot in far else 10 + filler
        hidden = [character for character in range(15) if character not in (front, back)][:4]
        grid.append(Placed((front, back, *hidden)))
    return Match(tuple(grid), cards, starter=0, turn=turn, house=house, held=held, **rest)
