"""How unlikely it is that someone who meant one word wrote another spelling."""

from functools import lru_cache
from math import log
from operator import mul
from typing import NamedTuple

from rapidfuzz.distance import OSA, Indel, LCSseq

from game.rules.judge.lexicon import UNSEEN, lexicon
from game.rules.judge.sounds import consonants_of, sound_of, undoubled

_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_MIRRORED = str.maketrans("dqn", "bpm")
_VOWELS = str.maketrans("eiouy", "aaaaa")


class Spelling(NamedTuple):
    """One spelling seen in several ways, each blind to one kind of slip."""

    letters: str
    single: str
    sound: str
    consonants: str
    any_vowel: str
    mirrored: str
    any_order: str


class Slips(NamedTuple):
    """What differs between a spelling and a word; also the cost of one of each."""

    edits: float
    extra_letters: float
    missing_letters: float
    edits_but_for_doubling: float
    sound_edits: float
    consonant_edits: float
    edits_but_for_vowels: float
    edits_but_for_mirroring: float
    edits_but_for_order: float
    first_letter: float
    sounds_different: float
    neighbouring_key: float
    share_changed: float
    rarity: float
    inflected: float


# Fitted by tools/measure_judge.py --fit.
COSTS = Slips(
    edits=-0.13,
    extra_letters=1.4,
    missing_letters=-0.83,
    edits_but_for_doubling=0.61,
    sound_edits=0.28,
    consonant_edits=0.92,
    edits_but_for_vowels=0.45,
    edits_but_for_mirroring=0.91,
    edits_but_for_order=0.44,
    first_letter=1.6,
    sounds_different=0.84,
    neighbouring_key=-0.27,
    share_changed=0.26,
    rarity=0.91,
    inflected=0.94,
)


@lru_cache(maxsize=4096)
def spelling_of(word: str, sound: str = "") -> Spelling:
    sound = sound or sound_of(word)
    return Spelling(
        word,
        undoubled(word),
        sound,
        consonants_of(sound),
        word.translate(_VOWELS),
        word.translate(_MIRRORED),
        "".join(sorted(word)),
    )


def _hit_neighbouring_key(wrote: str, meant: str) -> bool:
    if len(wrote) != len(meant):
        return False
    return any(
        a + b in row or b + a in row for a, b in zip(wrote, meant, strict=True) if a != b for row in _KEY_ROWS
    )


def slips(wrote: Spelling, meant: Spelling) -> Slips:
    words, word = lexicon(), meant.letters
    edits = OSA.distance(wrote.letters, word)
    shared = LCSseq.similarity(wrote.letters, word)
    return Slips(
        edits,
        len(wrote.letters) - shared,
        len(word) - shared,
        OSA.distance(wrote.single, meant.single),
        OSA.distance(wrote.sound, meant.sound),
        OSA.distance(wrote.consonants, meant.consonants),
        OSA.distance(wrote.any_vowel, meant.any_vowel),
        OSA.distance(wrote.mirrored, meant.mirrored),
        Indel.distance(wrote.any_order, meant.any_order),
        wrote.letters[0] != word[0] and wrote.sound[:1] != meant.sound[:1],
        wrote.sound != meant.sound,
        edits == 1 and _hit_neighbouring_key(wrote.letters, word),
        edits / len(word),
        # The very commonest words ("the", "was") are seldom answers, so their lead is capped.
        log(30_000 / min(words.counts.get(word, UNSEEN), 30_000)),
        words.bases.get(word) != word,
    )


def cost(wrote: Spelling, meant: Spelling) -> float:
    """Minus the log of the odds, give or take a constant: lower is likelier."""
    total: float = sum(map(mul, COSTS, slips(wrote, meant)))
    return total
