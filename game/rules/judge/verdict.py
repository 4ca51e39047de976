"""Whole answers: pairs, groups, and what each was taken for."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from math import inf
from typing import NamedTuple

from game.rules.judge.forms import bases_of
from game.rules.judge.guesses import BENEFIT_OF_DOUBT, doubt, is_fixed, likeliest, one_slip_away
from game.rules.judge.homophones import said_alike
from game.rules.judge.numbers import NUMBER_WORDS
from game.rules.judge.short_forms import unclipped
from game.rules.judge.text import (
    LONGEST,
    Words,
    identical,
    in_its_blank,
    pictures_in,
    without_article,
    wordings,
    words_of,
)

_MOST_WORDS = 8


class _Listed(NamedTuple):
    """A question's listed answers."""

    words: frozenset[str]  # every word in them
    whole: frozenset[str]  # each answer, with no spaces


@lru_cache(maxsize=16)
def _listed(known: tuple[str, ...]) -> _Listed:
    answers = [words for answer in known for words in wordings(answer, "")[:1]]
    whole = frozenset(map("".join, answers))
    return _Listed(whole.union(*answers), whole)


def _singulars(word: str) -> set[str]:
    return {word} | (bases_of(word) & {word.removesuffix("s"), word.removesuffix("es")})


def _sound_alike(a: str, b: str) -> bool:
    return any(said_alike(x, y) for x in _singulars(a) for y in _singulars(b))


def _word_doubt(a: str, b: str, listed: frozenset[str], in_phrase: bool) -> float:
    spelt = doubt(a, b, listed)
    return BENEFIT_OF_DOUBT if spelt == inf and in_phrase and _sound_alike(a, b) else spelt


def _run_together(parts: Words, word: str, listed: frozenset[str]) -> float:
    """The doubt that several words are one word with spaces in it."""
    joined = "".join(parts)
    # Otherwise a short added word would pass for a slip: "ox tongue" for "tongue".
    if len(joined) - len(word) >= min(map(len, parts)) and any(
        doubt(part, word, listed) < inf for part in parts
    ):
        return inf
    spelt = doubt(joined, word, listed, fixed_a=all(is_fixed(part, listed) for part in parts))
    if spelt == inf and len(parts) == 2:
        halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
        if any(said_alike(parts[0], start) and _sound_alike(parts[1], end) for start, end in halves):
            return BENEFIT_OF_DOUBT
    return spelt


def _phrase_doubt(a: Words, b: Words, listed: frozenset[str], in_phrase: bool) -> float:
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
        if taken == 1:
            first = _word_doubt(a[0], b[0], listed, in_phrase)
        else:
            first = _run_together(a[:taken], b[0], listed)
        if first < least:
            least = min(least, first + _phrase_doubt(a[taken:], b[1:], listed, in_phrase))
    return least


def _numbers_in(words: Words, listed: frozenset[str]) -> frozenset[str]:
    """The number words, even if misspelt or run into a name."""
    read = {word if word in NUMBER_WORDS else likeliest(word, listed) for word in words}
    for word in words:
        if not is_fixed(word, listed):
            near = NUMBER_WORDS.intersection(one_slip_away(word))
            read.update(number for number in near if said_alike(word, number))
    names = [word for word in read if not is_fixed(word, listed)]
    return (NUMBER_WORDS & read).union(
        number for name in names for number in filter(name.endswith, NUMBER_WORDS)
    )


@lru_cache(maxsize=64)  # a word is set beside each of the others
def _listed_twin(words: Words, listed: _Listed) -> Words:
    """For a lone word that is not listed, the one listed answer that sounds the same. Else nothing."""
    if len(words) > 1 or any(bases_of(words[0]) & bases_of(answer) for answer in listed.whole):
        return ()
    twins = tuple(answer for answer in listed.whole if _sound_alike(words[0], answer))
    return twins if len(twins) == 1 else ()


def _wording_doubt(a: Words, b: Words, listed: _Listed) -> float:
    found = _phrase_doubt(a, b, listed.words, in_phrase=min(len(a), len(b)) > 1)
    if found == inf:
        twin_a, twin_b = _listed_twin(a, listed), _listed_twin(b, listed)
        if twin_a or twin_b:
            return BENEFIT_OF_DOUBT + _phrase_doubt(twin_a or a, twin_b or b, listed.words, in_phrase=False)
    elif a != b:
        first, second = _numbers_in(a, listed.words), _numbers_in(b, listed.words)
        if first - second and second - first:
            return inf
    return found


def _at_length(words: Words, listed: _Listed) -> Words:
    return tuple(unclipped(word) or unclipped(likeliest(word, listed.words)) or word for word in words)


def _answer_doubt(a: str, b: str, listed: _Listed, printed: str) -> float:
    if not words_of(a[:LONGEST]) or not words_of(b[:LONGEST]):
        return inf
    if identical(a, b):
        return 0
    if max(len(a), len(b)) > LONGEST:
        return inf
    if len({*pictures_in(a), *pictures_in(b)}) > 1:
        return inf  # the words beside two emoji do not make them one: "red 🍎", "red 🚗"
    if "".join(words_of(a)) == "".join(words_of(b)):
        return 0
    first, second = wordings(a, printed), wordings(b, printed)
    least = min(_wording_doubt(x, y, listed) for x in first for y in second)
    if least == inf and max(len(first[0]), len(second[0])) <= _MOST_WORDS:
        long_a, long_b = _at_length(first[0], listed), _at_length(second[0], listed)
        if (long_a, long_b) != (first[0], second[0]):
            least = BENEFIT_OF_DOUBT + _wording_doubt(long_a, long_b, listed)
    if least == inf and "__" in printed:
        # "teddy bare" is a phrase, and so is the "bear" of "TEDDY ____" when set beside it.
        for phrase, lone in ((first[0], second[0]), (second[0], first[0])):
            filled = in_its_blank(lone, printed)
            if len(phrase) == len(filled) > len(lone):
                least = min(least, _wording_doubt(phrase, filled, listed))
    return least


def same_answer(a: str, b: str, known: Iterable[str] = (), printed: str = "") -> bool:
    """Whether two answers match. `printed` is the question, whose words a blank's answer may repeat."""
    return _answer_doubt(a, b, _listed(tuple(known)), printed) < inf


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
    listed = _listed(tuple(known))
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
    listed = _listed(known)
    doubts = [
        (_answer_doubt(text, answer, listed, printed), not identical(text, answer), answer)
        for answer in known
    ]
    if doubts and min(doubts)[0] < inf:
        return min(doubts)[2]
    options = wordings(text, printed) if len(text) <= LONGEST else ()
    if not options or len(options[0]) > _MOST_WORDS or any(char.isnumeric() for char in text):
        return text.strip()
    real = [words for words in options if all(is_fixed(word, listed.words) for word in words)]
    words = min(real or options, key=lambda words: len("".join(words)))
    # Numerals and abbreviations read better as they were written.
    if not "".join(words).isascii() or options[0] != without_article(words_of(text)):
        return text.strip()
    return " ".join(likeliest(word, listed.words) for word in words)
