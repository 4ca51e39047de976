"""A question as it is put to the couch: in words, aloud, and with its barred answers crossed out."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from game.engine.audio.voice import Voice
from game.engine.wording import word
from game.match_game.voice_lines import Call, reading
from game.match_game.words.picture_names import picture_for
from game.rules.match_game.cards import wording
from game.rules.match_game.questions import Answer, Question
from game.rules.rude_words import is_rude

_SHORTEST = 0.8  # seconds that a tile stays lit, even with no voice


@dataclass(frozen=True)
class Reading:
    words: str
    lines: tuple[str, ...]
    crossed_out: tuple[str, ...]  # pictures

    @staticmethod
    def of(question: Question, barred: tuple[str, ...], voice: Voice) -> "Reading":
        """A barred word that has no clip is left to its picture, if it has one."""
        pictures = {answer: _picture(question, answer) for answer in barred if not is_rude(answer)}
        said = [answer for answer, picture in pictures.items() if voice.knows(word(answer)) or not picture]
        lines = [reading(question), *(line for answer in said for line in (Call.BUT_NOT, word(answer)))]
        if len(said) < len(pictures):
            lines.append(Call.CROSSED_OUT)
        return Reading(wording(question, barred), tuple(lines), tuple(filter(None, pictures.values())))


def _picture(question: Question, text: str) -> str | None:
    listed = [answer for answer in question.answers if answer.text.casefold() == text.casefold()]
    return listed[0].picture if listed else picture_for(text)


class TileReader:
    """Says the tiles one by one, in an order that is the same whatever anybody picks."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._waiting: deque[Answer] = deque()
        self._left = 0.0
        self.lit: Answer | None = None

    def read(self, tiles: Iterable[Answer | None] = ()) -> None:
        """These replace any that were still to come. It waits for whatever is being said."""
        self._waiting, self.lit, self._left = deque(filter(None, tiles)), None, 0.0

    def update(self, dt: float) -> None:
        self._left -= dt
        if self._left > 0 or self._voice.speaking:
            return
        self.lit = self._waiting.popleft() if self._waiting else None
        if self.lit:
            self._left = _SHORTEST
            self._voice.say(word(self.lit.text))
