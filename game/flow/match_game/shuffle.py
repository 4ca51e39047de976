"""The order of a deck's questions, kept as three numbers so that a saved game is small whatever the deck."""

from dataclasses import dataclass, replace
from random import Random


@dataclass(frozen=True)
class Shuffle:
    size: int
    seed: int
    drawn: int = 0

    @property
    def top(self) -> int:
        """The index of the next question. None comes back until the deck is used up and shuffled again."""
        lap, position = divmod(self.drawn, self.size)
        chance = Random(f"{self.seed}/shuffle/{lap}")
        # Fisher-Yates, noting only what has moved: the work grows with the draws and not with the deck.
        moved: dict[int, int] = {}
        for front in range(position + 1):
            other = chance.randrange(front, self.size)
            moved[front], moved[other] = moved.get(other, other), moved.get(front, front)
        return moved[position]

    def after_draw(self) -> "Shuffle":
        return replace(self, drawn=self.drawn + 1)
