"""The family's unasked questions, which would otherwise be lost among a thousand built-in ones."""

from collections.abc import Sequence
from itertools import islice

from game.match_game.flow import Wanted
from game.rules.match_game.questions import Question

_ONE_IN = 3
_IN_HAND = 500  # more than any game asks, and few enough to look through in a frame


class FamilyShare:
    def __init__(self, unasked: Sequence[Question]) -> None:
        """`unasked` is in the order of dealing."""
        self._left = list(unasked[:_IN_HAND])
        self._turns = self._taken = 0

    def draw(self, wanted: Wanted | None, later: Sequence[Wanted]) -> Question | None:
        """It is called for each new question. Returns None in the other editions' turn, or if none suits.

        A turn is taken early if too few of the game's `later` questions could be the family's.
        """
        self._turns += 1
        due = self._taken * _ONE_IN < self._turns
        if not due and later:
            due = (self._taken + self._could_fill(later)) * _ONE_IN < self._turns + len(later) - 1
        suited = (at for at, each in enumerate(self._left) if wanted is None or wanted.takes(each))
        if not due or (at := next(suited, None)) is None:
            return None
        self._taken += 1
        return self._left.pop(at)

    def _could_fill(self, later: Sequence[Wanted]) -> int:
        return sum(len(list(islice(filter(w.takes, self._left), later.count(w)))) for w in set(later))
