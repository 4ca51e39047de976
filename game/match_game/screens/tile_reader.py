"""Says the tiles one by one, in an order that is the same whatever anybody picks."""

from collections import deque
from collections.abc import Iterable

from game.engine.audio.voice import Voice
from game.engine.wording import word
from game.rules.match_game.questions import Answer

_SHORTEST = 0.8  # seconds that a tile stays lit, even with no voice


class TileReader:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._waiting: deque[Answer] = deque()
        self._left = 0.0
        self.lit: Answer | None = None

    def read(self, tiles: Iterable[Answer | None] = ()) -> None:
        """In place of any that were still to come. It waits for whatever is being said."""
        self._waiting, self.lit, self._left = deque(filter(None, tiles)), None, 0.0

    def update(self, dt: float) -> None:
        self._left -= dt
        if self._left > 0 or self._voice.speaking:
            return
        self.lit = self._waiting.popleft() if self._waiting else None
        if self.lit:
            self._left = _SHORTEST
            self._voice.say(word(self.lit.text))
