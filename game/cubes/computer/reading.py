"""What each legal push would do to the two sides, as far as anyone can see."""

from dataclasses import dataclass

from game.rules.cubes.errors import NotNow
from game.rules.cubes.grid import CHARACTERS, LINES, SEATS, SIZE, SLOTS, Side, opposite, other
from game.rules.cubes.view import View

RUN_WORTH = (0.0, 0.0, 1.0, 4.0, 12.0, 12.0)
"""By how many alike a line holds."""
ON_A_CARD = 3.0
"""More than the two points that it scores, so that a liking for one's own cards shows in play."""
ORDINARY_LINE = 1.0
ON_OFFER = 0.4
"""How much better or worse a line is when it may be on a card that the viewer has not seen."""
BLOCKING = 0.6
"""The other side's runs, against one's own."""
WORTH_OF_A_HAMMER = 3.0

_LINES_AT = tuple(tuple(index for index, line in enumerate(LINES) if slot in line) for slot in SLOTS)

Stakes = tuple[tuple[float, ...], ...]
"""By side, then character: what that line would bring the viewer. A loss is negative."""


@dataclass(frozen=True, slots=True)
class Option:
    slot: int
    face: int
    ending: float
    """The stake of the line that it makes, on either side; 0 if play goes on."""
    run: int
    """How many alike it brings together on the pusher's side; 0 if it adds to nothing worth having."""
    near: float
    """What the pusher gains on their own side."""
    far: float
    """What the pusher gains on the other side."""
    hammer: bool

    @property
    def push(self) -> tuple[int, int]:
        return self.slot, self.face

    def gain(self, caution: float = 1.0) -> float:
        return self.near + caution * BLOCKING * self.far - WORTH_OF_A_HAMMER * self.hammer


def stakes(view: View) -> Stakes:
    mine, theirs = view.cards[view.seat] or (), view.cards[other(view.seat)] or ()
    unseen = [
        {card for pair in view.offers[seat] for card in pair} if view.offers and not view.cards[seat] else ()
        for seat in SEATS
    ]

    def stake(side: int, character: int) -> float:
        if character in mine:
            return ON_A_CARD
        if character in theirs:
            return -ON_A_CARD
        maybe = (character in unseen[view.seat]) - (character in unseen[other(view.seat)])
        return (ORDINARY_LINE if side == view.seat else -ORDINARY_LINE) + ON_OFFER * maybe

    return tuple(tuple(stake(side, character) for character in CHARACTERS) for side in SEATS)


class _Tally:
    """One side, counted once so that every push can be weighed cheaply."""

    def __init__(self, side: Side, stake: tuple[float, ...]) -> None:
        self.side, self.stake = side, stake
        self.counts = [[0] * len(CHARACTERS) for _ in LINES]
        for slot, character in enumerate(side):
            if character is not None:
                for line in _LINES_AT[slot]:
                    self.counts[line][character] += 1

    def put(self, slot: int, new: int) -> tuple[int, float]:
        """Returns the longest run that it adds to, and the gain."""
        old = self.side[slot]
        run, gain = 0, 0.0
        if new != old:
            for line in _LINES_AT[slot]:
                counts = self.counts[line]
                run = max(run, counts[new] + 1)
                gain += self.stake[new] * (RUN_WORTH[counts[new] + 1] - RUN_WORTH[counts[new]])
                if old is not None:
                    gain -= self.stake[old] * (RUN_WORTH[counts[old]] - RUN_WORTH[counts[old] - 1])
        return run, gain


def options(view: View, stake: Stakes) -> list[Option]:
    board, held = view.board, view.board.held
    pushes = board.legal_pushes()
    if held is None or board.turn != view.seat or not pushes:
        raise NotNow("This player has no push to make.")
    own, theirs = (_Tally(board.sides[seat], stake[seat]) for seat in (view.seat, other(view.seat)))
    found = []
    for slot, face in pushes:
        front, back = held[face], held[opposite(face)]
        run, near = own.put(slot, front)
        their_run, far = theirs.put(slot, back)
        ending = own.stake[front] if run == SIZE else theirs.stake[back] if their_run == SIZE else 0.0
        hammer = board.needs_hammer(view.seat, slot, face)
        found.append(Option(slot, face, ending, run if own.stake[front] > 0 else 0, near, far, hammer))
    return found


def one_face_a_slot(pushes: list[Option]) -> list[Option]:
    """Keeps the first push into each slot."""
    first: dict[int, Option] = {}
    for option in pushes:
        first.setdefault(option.slot, option)
    return list(first.values())
