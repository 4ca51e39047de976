"""An answer that Time's Up caught before its last letters."""

from collections.abc import Iterable

from game.rules.judge.guesses import is_fixed
from game.rules.judge.numbers import from_roman
from game.rules.judge.verdict import same_answer

_SHORTEST_WORD = 3  # the dictionary has nearly any two letters


def _tight(text: str) -> str:
    return "".join(text.casefold().split())


def _stops_in_mid_word(text: str) -> bool:
    *before, last = text.casefold().split() or [""]
    if not (last.isascii() and last.isalpha()) or (before and from_roman(last)):
        return False
    return bool(before) if len(last) < _SHORTEST_WORD else not is_fixed(last, frozenset())


def finished(text: str, answers: Iterable[str], known: Iterable[str] = ()) -> str:
    """The one of `answers` whose last word this had begun, if it is half there. Or else the text itself."""
    known, start = tuple(known), _tight(text)
    begun = sorted(
        {answer for answer in answers if _tight(answer).startswith(start) and _tight(answer) != start},
        key=lambda answer: (len(_tight(answer)), answer),
    )
    if not begun or not _stops_in_mid_word(text) or start in map(_tight, known):
        return text
    whole = begun[-1]
    one_answer = all(
        same_answer(each, whole, known)
        or (_tight(whole).startswith(_tight(each)) and _stops_in_mid_word(each))
        for each in begun
    )
    in_last_word = len(_tight(whole)) - len(start) < len(whole.split()[-1])
    return whole if one_answer and in_last_word and 2 * len(start) >= len(_tight(whole)) else text
