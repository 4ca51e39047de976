"""Names, new words and foreign words: spellings that the dictionary lacks and people still mean.

How often a spelling is written cannot settle it, since many misspellings are as common as "gruffalo". But a
misspelling mostly sounds like the word that was meant, and is far rarer than that word.
"""

import re

from rapidfuzz.distance import OSA

from game.rules.judge.forms import bases_of, in_use
from game.rules.judge.homophones import said_alike
from game.rules.judge.lexicon import lexicon
from game.rules.judge.slips import spelling_of

# How much more often a word is written than its misspelling, in powers of ten. The easiest slips, a wrong
# vowel or a letter left out, are made so often that they come nearer.
_RARER_BY, _EASY_SLIP_RARER_BY = 1.4, 0.6
# Few misspellings are written as often as the first, and next to none as often as the second.
_WELL_KNOWN, _SURELY_MEANT = 3.0, 3.5


def _syllables(word: str) -> int:
    return len(re.findall("ue(?=y)|[aeiouy]+", re.sub("(?<=[^aeiouyl])e(?=[sd]?$)", "", word)))


def _adds_a_last_syllable(word: str, meant: str) -> bool:
    """As "bluey" does to "blue". Two swapped letters can do so by accident."""
    ends_on_a_vowel = re.search("[aiouy]s?$", word) is not None
    return ends_on_a_vowel and _syllables(word) > _syllables(meant) and sorted(word) != sorted(meant)


def stays_itself(word: str, meant: str) -> bool:
    """Whether people really use this spelling, and it is too unlike `meant` to be a misspelling of that."""
    usage, languages = lexicon().usage, lexicon().languages
    # The plural of a name is a name too, however seldom it is written.
    for name in (word.removesuffix("s"), word.removesuffix("es")):
        if 3 < len(name) < len(word) and usage.get(name, 0) >= _SURELY_MEANT and not in_use(name):
            return stays_itself(name, min(bases_of(meant), key=lambda base: (len(base), base)))
    if not (word in usage or word in languages) or said_alike(word, meant):
        return False
    if _adds_a_last_syllable(word, meant):
        return True
    wrote, other = spelling_of(word), spelling_of(meant)
    # Very many misspellings happen to be a word somewhere, so being foreign says no more than that.
    if word not in usage or wrote.sound == other.sound:
        return False
    if wrote.mirrored[0] != other.mirrored[0] and wrote.sound[:1] != other.sound[:1]:
        return True
    one_slip, rarer_by = OSA.distance(word, meant) == 1, usage.get(meant, 0) - usage[word]
    if wrote.consonants == other.consonants or (one_slip and len(word) < len(meant)):
        return usage[word] >= _WELL_KNOWN and rarer_by < _EASY_SLIP_RARER_BY
    return not one_slip or rarer_by < _RARER_BY


def two_foreign_words(a: str, b: str) -> bool:
    """Whether one other language has both as everyday words, and they differ by a sound: "Hase", "Hose"."""
    first, second = (set(lexicon().languages.get(word, "").split()) for word in (a, b))
    return bool(first & second) and spelling_of(a).sound != spelling_of(b).sound and not said_alike(a, b)
