"""Whole answers: pairs, groups, and what each was taken for."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from math import inf

from game.rules.judge.guesses import doubt, is_fixed, likeliest
from game.rules.judge.text import LONGEST, Words, identical, without_article, wordings, words_of

_MOST_WORDS = 8


@lru_cache(maxsize=16)
def _listed_words(known: tuple[str, ...]) -> frozenset[str]:
    answers = [without_article(words_of(answer)) for answer in known]
    return frozenset(word for words in answers if words for word in (*words, "".join(words)))


def _run_together(parts: Words, word: str, listed: frozenset[str]) -> float:
    """The doubt that several words are one word with spaces in it."""
    joined = "".join(parts)
    # Otherwise a short added word would pass for a slip: "ox tongue" for "tongue".
    if len(joined) - len(word) >= min(map(len, parts)) and any(
        doubt(part, word, listed) < inf for part in parts
    ):
        return inf
    return doubt(joined, word, listed, fixed_a=all(is_fixed(part, listed) for part in parts))


def _phrase_doubt(a: Words, b: Words, listed: frozenset[str]) -> float:
    """Word against word, in order. The longer answer may run words together."""
    if "".join(a) == "".join(b):
        return 0
    if len(a) < len(b):
        a, b = b, a
    if not b or len(a) > _MOST_WORDS:
        return inf
    least = inf
    for taken in range(1, min(len(a) - len(b) + 1, 3) + 1):
        if len(b) == 1 and taken != len(a):
            continue
        first = doubt(a[0], b[0], listed) if taken == 1 else _run_together(a[:taken], b[0], listed)
        if first < least:
            least = min(least, first + _phrase_doubt(a[taken:], b[1:], listed))
    return least


def _answer_doubt(a: str, b: str, listed: frozenset[str], printed: str) -> float:
    if not words_of(a[:LONGEST]) or not words_of(b[:LONGEST]):
        return inf
    if identical(a, b):
        return 0
    if max(len(a), len(b)) > LONGEST:
        return inf
    if "".join(words_of(a)) == "".join(words_of(b)):
        return 0
    return min(_phrase_doubt(x, y, listed) for x in wordings(a, printed) for y in wordings(b, printed))


def same_answer(a: str, b: str, known: Iterable[str] = (), printed: str = "") -> bool:
    """Whether two answers match. `printed` is the question, whose words a blank's answer may repeat."""
    return _answer_doubt(a, b, _listed_words(tuple(known)), printed) < inf


def answers_match(a: str, b: str, known: Iterable[str] = ()) -> bool:
    """Whether two written answers match. `known` holds the question's listed answers."""
    return same_answer(a, b, known)


def group_answers(
    answers: Sequence[str | None], known: Iterable[str] = (), printed: str = ""
) -> tuple[tuple[int, ...], ...]:
    """Who gave the same answer, largest group first. A lone answer is a group; `None` is not.

    The surest pairs join first, and two groups join only if every answer in one matches every answer in
    the other, so nothing chains. Ties go by the text, never by the seat.
    """
    listed = _listed_words(tuple(known))
    texts = sorted({answer for answer in answers if answer is not None})
    doubts = {(a, b): _answer_doubt(a, b, listed, printed) for a, b in combinations(texts, 2)}
    group_of = {text: frozenset([text]) for text in texts}
    for a, b in sorted(doubts, key=lambda pair: (not identical(*pair), doubts[pair], pair)):
        joined = group_of[a] | group_of[b]
        agreed = all(doubts[pair] < inf for pair in combinations(sorted(joined), 2))
        if agreed or (doubts[a, b] < inf and identical(a, b)):
            group_of.update(dict.fromkeys(joined, joined))
    seats: dict[frozenset[str] | int, list[int]] = {}
    for seat, answer in enumerate(answers):
        if answer is not None:
            seats.setdefault(group_of[answer] if words_of(answer[:LONGEST]) else seat, []).append(seat)
    return tuple(tuple(group) for group in sorted(seats.values(), key=len, reverse=True))


def meaning(text: str, known: Iterable[str] = (), printed: str = "") -> str:
    """What an answer was taken for: a listed answer as it is listed, or else the likeliest words."""
    known = tuple(known)
    listed = _listed_words(known)
    doubts = [
        (_answer_doubt(text, answer, listed, printed), not identical(text, answer), answer)
        for answer in known
    ]
    if doubts and min(doubts)[0] < inf:
        return min(doubts)[2]
    options = wordings(text, printed) if len(text) <= LONGEST else ()
    if not options or len(options[0]) > _MOST_WORDS or any(char.isdigit() for char in text):
        return text.strip()
    real = [words for words in options if all(is_fixed(word, listed) for word in words)]
    words = min(real or options, key=lambda words: len("".join(words)))
    if not "".join(words).isascii():
        return text.strip()
    return " ".join(likeliest(word, listed) for word in words)
