"""What has been won this evening. None of it is stored."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence

from game.party.stickers import Winnings

_LONGEST_BREAK = 4 * 60 * 60  # seconds between two games of one evening, if the program is left running

Side = frozenset[str]  # the ids of the players who win or lose together


class Tonight:
    def __init__(self) -> None:
        self._wins: dict[frozenset[Side], Counter[Side]] = defaultdict(Counter)
        self._hauls: dict[tuple[Side, str], list[Sequence[str]]] = defaultdict(list)
        self._last_game_ended = 0.0
        self._unshown = Winnings()

    def add_win(self, sides: Sequence[Side], winners: Sequence[Side]) -> list[int]:
        """Returns how often each of these sides has won when just these have met, in any game."""
        self._note_the_time()
        wins = self._wins[frozenset(sides)]
        wins.update(winners)
        return [wins[side] for side in sides]

    def add_haul(self, side: Side, kind: str, pictures: Sequence[str]) -> Sequence[Sequence[str]]:
        """Returns what these players won in each of their games for this kind of prize."""
        self._note_the_time()
        self._hauls[side, kind].append(pictures)
        return self._hauls[side, kind]

    def add_winnings(self, won: Winnings) -> None:
        self._unshown = Winnings(self._unshown.new + won.new, self._unshown.rewards + won.rewards)

    def take_winnings(self) -> Winnings:
        """Returns all that no results have shown, so a game that was quit has its stickers cheered later."""
        unshown, self._unshown = self._unshown, Winnings()
        return unshown

    def _note_the_time(self) -> None:
        if time.time() - self._last_game_ended > _LONGEST_BREAK:
            self._wins.clear()
            self._hauls.clear()
        self._last_game_ended = time.time()
