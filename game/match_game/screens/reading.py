"""A question as it is put to the couch: in words, aloud, and with its barred answers crossed out."""

from dataclasses import dataclass

from game.engine.audio.voice import Voice
from game.match_game.voice_lines import Call, but_not, reading
from game.match_game.words.picture_names import picture_for
from game.rules.match_game.cards import wording
from game.rules.match_game.questions import Question


@dataclass(frozen=True)
class Reading:
    words: str
    lines: tuple[str, ...]
    crossed_out: tuple[str, ...]  # pictures

    @staticmethod
    def of(question: Question, barred: tuple[str, ...], voice: Voice) -> "Reading":
        pictures = {word: _picture(question, word) for word in barred}
        more = [
            Call.CROSSED_OUT if picture and not voice.knows(but_not(word)) else but_not(word)
            for word, picture in pictures.items()
        ]
        lines = (reading(question), *dict.fromkeys(more))
        return Reading(wording(question, barred), lines, tuple(filter(None, pictures.values())))


def _picture(question: Question, word: str) -> str | None:
    listed = [answer for answer in question.answers if answer.text.casefold() == word.casefold()]
    return listed[0].picture if listed else picture_for(word)
