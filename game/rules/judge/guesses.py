"""What a spelling may have been meant as, and whether two spellings were meant as one word."""

from collections import Counter
from functools import lru_cache
from math import inf
from string import ascii_lowercase

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel, Levenshtein

from game.rules.judge.british import american
from game.rules.judge.forms import bases_of, in_use
from game.rules.judge.homophones import said_alike
from game.rules.judge.lexicon import lexicon, shelf_at, shelf_mark
from game.rules.judge.names import stays_itself, two_foreign_words
from game.rules.judge.slips import Spelling, cost, spelling_of
from game.rules.judge.sounds import outline_of

# A reading this much costlier than the best is still believed when another player wrote that word.
BENEFIT_OF_DOUBT = 2.0
# Less, for a word that is also more letters away than the best reading.
BENEFIT_IF_FURTHER = 1.0
# More, for a word that sounds the same ("fone").
SOUNDS_RIGHT = 3.0
# The same for a reading that two misspellings share, for the two together.
SHARED_DOUBT = 4.0
# A spelling with no reading cheaper than this is taken for a name. Longer words have room for more slips.
FAR_FETCHED, PER_LETTER = 9.0, 0.6
# The cost of taking a spelling for two words run together ("spiderman").
COMPOUND = 8.5
# The head start of a question's listed answers: over twice the benefit of the doubt, so it settles any tie.
LISTED_BONUS = 4.1
# The cost of taking a spelling for the obscure dictionary word that it is.
OBSCURE = 7.0
# A reading this cheap is so plain a slip that the spelling is no other word written by ear.
PLAIN_SLIP = 4.0
_LONG_WORD = 6
_RARE = 700
_LONGEST_WORD = 24


def is_fixed(word: str, listed: frozenset[str]) -> bool:
    """Whether a word is taken as written: a real or listed word, a lone letter, or another script."""
    spellable = 1 < len(word) <= _LONGEST_WORD and word.isascii() and word.isalpha()
    return not spellable or word in listed or in_use(word) or in_use(american(word))


def _near(a: Spelling, b: Spelling) -> bool:
    """A quick test that spares most pairs the search of the dictionary."""
    if not all(
        word.isascii() and word.isalpha() and len(word) <= _LONGEST_WORD for word in (a.letters, b.letters)
    ):
        return False
    return (
        min(OSA.normalized_distance(a.letters, b.letters), OSA.normalized_distance(a.sound, b.sound)) <= 0.6
    )


@lru_cache(maxsize=1024)
def one_slip_away(word: str) -> tuple[str, ...]:
    """The words in use that one wrong, missing, extra or swapped letter would explain, commonest first."""
    counts = lexicon().counts
    cuts = [(word[:cut], word[cut:]) for cut in range(len(word) + 1)]
    others = {start + end for start, rest in cuts for end in (rest[1:], rest[1::-1] + rest[2:])}
    others |= {
        start + new + end for start, rest in cuts for end in (rest, rest[1:]) for new in ascii_lowercase
    }
    return tuple(
        sorted(
            (other for other in others if other in counts and other != word),
            key=lambda other: (-counts[other], other),
        )
    )


def candidates(wrote: Spelling) -> list[Spelling]:
    """The dictionary's nearest words by letters, by sound and by consonants."""
    word = wrote.letters
    found: dict[str, str] = {}
    shelf = shelf_at(shelf_mark(wrote.sound), len(wrote.consonants))
    for query, choices, scorer, limit, cutoff in (
        (word, shelf.words, Indel.distance, 6, 4),
        (wrote.sound, shelf.sounds, Levenshtein.distance, 5, 2),
        (wrote.consonants, shelf.consonants, Indel.distance, 3, 0),
    ):
        for _, _, index in process.extract(query, choices, scorer=scorer, limit=limit, score_cutoff=cutoff):
            found[shelf.words[index]] = shelf.sounds[index]
    # One slip can put the word on another shelf.
    for other in one_slip_away(word)[:6]:
        found.setdefault(other, "")
    return [spelling_of(other, sound) for other, sound in found.items() if other != word]


def _cost(wrote: Spelling, meant: Spelling, listed: frozenset[str]) -> float:
    return cost(wrote, meant) - LISTED_BONUS * (meant.letters in listed)


def _cost_as_written(word: str) -> float:
    counts = lexicon().counts
    if word in lexicon().obscure:
        return OBSCURE
    halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
    if any(min(counts.get(a, 0), counts.get(b, 0)) > 5 * _RARE for a, b in halves):
        return COMPOUND
    return FAR_FETCHED + PER_LETTER * len(word)


@lru_cache(maxsize=1024)
def _sounded_out(word: str, listed: frozenset[str]) -> str:
    """The listed or far commoner word that a rare name sounds like ("kat"), or else the word itself."""
    words = lexicon()
    count = words.counts.get(word, 0)
    if not 0 < count < _RARE or word in words.bases or word in listed:
        return word
    wrote = spelling_of(word)
    for answer in sorted(listed):
        if OSA.distance(word, answer) == 1 and spelling_of(answer).consonants == wrote.consonants:
            return answer
    shelf = shelf_at(shelf_mark(wrote.sound), len(wrote.consonants))
    common = shelf.words[shelf.sounds.index(wrote.sound)]
    # The sound rules cannot hear what a final e or a second vowel does to a short word.
    same_vowels = len(word) > 4 or sum(map(word.count, "aeiou")) == sum(map(common.count, "aeiou"))
    return common if same_vowels and words.counts[common] > 20 * count else word


@lru_cache(maxsize=1024)
def readings(word: str, listed: frozenset[str]) -> tuple[tuple[float, str], ...]:
    """The words that a non-word may stand for, itself included, each with its cost, likeliest first."""
    wrote = spelling_of(word)
    nearby = process.extract(word, sorted(listed), scorer=OSA.normalized_distance, limit=3, score_cutoff=0.6)
    options = candidates(wrote) + [spelling_of(other) for other, _, _ in nearby]
    costs = {
        meant.letters: _cost(wrote, meant, listed)
        for meant in options
        if not stays_itself(word, meant.letters)
    }
    costs[word] = _cost_as_written(word)
    ranked = sorted((price, meant) for meant, price in costs.items())
    return tuple(reading for reading in ranked if reading[0] <= ranked[0][0] + SHARED_DOUBT)


def likeliest(word: str, listed: frozenset[str]) -> str:
    return _sounded_out(word, listed) if is_fixed(word, listed) else readings(word, listed)[0][1]


def _one_name(a: str, b: str, listed: frozenset[str]) -> bool:
    """Whether two spellings that the dictionary cannot place sound like one name."""
    if stays_itself(a, b) and stays_itself(b, a):
        return False
    first, second = spelling_of(a), spelling_of(b)
    if not all(
        likeliest(word, listed) == word or readings(word, listed)[0][0] > FAR_FETCHED for word in (a, b)
    ):
        return False
    # "batgirl" and "catgirl" are each two words, spelt right.
    compounds = _cost_as_written(a) == _cost_as_written(b) == COMPOUND
    if min(len(a), len(b)) >= 7 and OSA.distance(a, b) == 1 and not compounds:
        return True
    return (
        first.consonants == second.consonants and OSA.normalized_distance(first.sound, second.sound) <= 0.34
    )


def _consonants_apart(a: str, b: str) -> int:
    return OSA.distance(spelling_of(a).consonants, spelling_of(b).consonants)


def _a_stretch(word: str, meant: str, best: str) -> bool:
    """Whether a reading takes several wrong letters, and a nearer word explains the spelling better."""
    if OSA.distance(word, meant) == 1 or Counter(word) <= Counter(meant):
        return False
    if _consonants_apart(word, meant) > 1:
        return best not in (meant, word) or bool(one_slip_away(word))
    return best in one_slip_away(word) and _consonants_apart(word, best) == 0


def _doubt_as(word: str, meant: str, listed: frozenset[str]) -> float:
    """How much likelier a non-word's best reading is than `meant`, or a form of it."""
    if all(stays_itself(word, form) for form in (meant, *bases_of(meant).intersection(one_slip_away(word)))):
        return inf
    ranked = readings(word, listed)
    (best, nearest), bases = ranked[0], bases_of(meant)
    price, form = _cost(spelling_of(word), spelling_of(meant), listed), meant
    for other_price, other in ranked:
        # Another form is a second guess on top of the first, so the first must be a good one.
        good = other == nearest or meant in one_slip_away(word) or _consonants_apart(word, other) == 0
        if good and other_price < min(price, best + BENEFIT_OF_DOUBT) and bases & bases_of(other):
            price, form = other_price, other
    if spelling_of(word).sound == spelling_of(meant).sound and (
        best > OBSCURE or price <= best + SOUNDS_RIGHT
    ):
        # Said aloud it is that very word, and it is nothing far likelier.
        return min(max(price - best, 0), BENEFIT_OF_DOUBT)
    if form not in listed and _a_stretch(word, form, nearest):
        return inf
    further = nearest != word and OSA.distance(word, meant) > OSA.distance(word, nearest)
    believable = min(
        best + (BENEFIT_IF_FURTHER if further else BENEFIT_OF_DOUBT), FAR_FETCHED + PER_LETTER * len(word)
    )
    return max(price - best, 0) if price <= believable else inf


def _shared_doubt(a: str, b: str, listed: frozenset[str]) -> float:
    first, second = readings(a, listed), readings(b, listed)
    # A word that is only a distant guess at both joins any two names: "man" for "moana" and "mulan".
    plausible = {first[0][1], second[0][1], *one_slip_away(a), *one_slip_away(b), *listed}
    least = min(
        (
            price_a - first[0][0] + price_b - second[0][0]
            for price_a, meant_a in first
            for price_b, meant_b in second
            if (meant_a == meant_b and meant_a in plausible)
            or (price_a == first[0][0] and price_b == second[0][0] and bases_of(meant_a) & bases_of(meant_b))
        ),
        default=inf,
    )
    return least if least <= SHARED_DOUBT else inf


def _spelt_by_ear(word: str, meant: str, listed: frozenset[str]) -> bool:
    """Whether a non-word is `meant` written as it is said: exactly so, or nearly for a long word."""
    if is_fixed(word, listed) or stays_itself(word, meant):
        return False
    price, best = readings(word, listed)[0]
    if best in listed:
        return False
    # A last "s" may be meant to hiss, as in "mous".
    if said_alike(word, meant) or (word.endswith("s") and said_alike(word + "s", meant)):
        return price > PLAIN_SLIP or said_alike(word, best)
    if min(len(word), len(meant)) < _LONG_WORD or (
        price <= FAR_FETCHED and (best != word or price == COMPOUND)
    ):
        return False
    first, second = outline_of(word), outline_of(meant)
    # A very long word that is like nothing else has room for one more slip.
    room = min(len(first), len(second)) >= 8 and price > FAR_FETCHED and first[:2] == second[:2]
    return OSA.distance(first, second) <= room


def _plain_slips_of_one_word(a: str, b: str, listed: frozenset[str]) -> bool:
    """As "frist" and "furst" are, although German has them both."""
    if is_fixed(a, listed) or is_fixed(b, listed):
        return False
    (price_a, meant_a), (price_b, meant_b) = readings(a, listed)[0], readings(b, listed)[0]
    return meant_a == meant_b and max(price_a, price_b) <= PLAIN_SLIP


def doubt(a: str, b: str, listed: frozenset[str], fixed_a: bool = False) -> float:
    """0 if two words are surely one, more as that grows less sure, and infinite if they are two."""
    if a == b or bases_of(a) & bases_of(b):
        return 0
    if not _near(spelling_of(a), spelling_of(b)):
        return inf
    if two_foreign_words(a, b) and not _plain_slips_of_one_word(a, b, listed):
        return inf
    sounded = a if fixed_a else _sounded_out(a, listed), _sounded_out(b, listed)
    as_written = _spelling_doubt(a, b, listed, fixed_a)
    if as_written < inf:
        return as_written
    if (not fixed_a and _spelt_by_ear(a, b, listed)) or _spelt_by_ear(b, a, listed):
        return SHARED_DOUBT
    return inf if sounded == (a, b) else BENEFIT_OF_DOUBT + doubt(*sounded, listed, fixed_a)


def _spelling_doubt(a: str, b: str, listed: frozenset[str], fixed_a: bool) -> float:
    fixed_a, fixed_b = fixed_a or is_fixed(a, listed), is_fixed(b, listed)
    if fixed_a and fixed_b:
        return inf
    if fixed_a or fixed_b:
        return _doubt_as(b, a, listed) if fixed_a else _doubt_as(a, b, listed)
    if _one_name(a, b, listed):
        return BENEFIT_OF_DOUBT
    return min(_shared_doubt(a, b, listed), _doubt_as(a, b, listed), _doubt_as(b, a, listed))
