"""The word lists: which words exist, how common they are, and what they are forms of."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from game.rules.tables import TABLES, Packed, read_table

# The frequency list gives this count to every dictionary word that it did not see in use.
UNSEEN = 50


class Shelf(NamedTuple):
    """The words with one first sound and about so many consonants."""

    words: Sequence[str]
    sounds: Sequence[str]
    # Only for the first words: those with exactly so many consonants, most frequent first.
    consonants: Sequence[str]


@dataclass(frozen=True)
class Lexicon:
    counts: Mapping[str, int]
    obscure: Container[str]  # dictionary words never seen in use
    # Every form in the inflection table, with its base words, spaced: "leaves" has "leaf leave".
    bases: Mapping[str, str]
    # How often a spelling is written in English, word or not: log10 of its uses in a billion words.
    usage: Mapping[str, float]
    # The everyday words of some other languages, each with its languages, spaced: "hose" has "de".
    languages: Mapping[str, str]

    def has(self, word: str) -> bool:
        return word in self.counts or word in self.obscure


@cache
def lexicon() -> Lexicon:
    words, counts = read_table(TABLES / "counts.json")
    pairs = zip(words.split(), counts, strict=True)
    # One call of dict() would keep the interpreter from the frames until it had finished.
    counted = {word: count for word, count in pairs}  # noqa: C416
    return Lexicon(
        counted,  # not packed: a misspelling asks it hundreds of times
        Packed(read_table(TABLES / "obscure.json"), str),
        Packed(read_table(TABLES / "bases.json"), str),
        Packed(read_table(TABLES / "usage.json"), float),
        Packed(read_table(TABLES / "languages.json"), str),
    )


def shelf_mark(sound: str) -> str:
    first = sound[:1]
    return "a" if first in "aeiou" else {"j": "g", "S": "s", "T": "t", "C": "k"}.get(first, first)


@cache
def _shelves() -> Mapping[str, Mapping[str, list[str]]]:
    """By mark, then by size: each part of a shelf, with a line break after each entry."""
    shelves: Mapping[str, Mapping[str, list[str]]] = read_table(TABLES / "shelves.json")
    return shelves


@lru_cache(maxsize=8)
def shelf_at(mark: str, size: int) -> Shelf:
    """It may be empty."""
    parts = _shelves().get(mark, {}).get(str(size), ("", "", ""))
    return Shelf(*(part.splitlines() for part in parts))


def warm_up() -> None:
    """Load the word lists now, and not at the first answer. Any thread may call it."""
    lexicon()
    _shelves()


@cache
def common_words() -> Sequence[str]:
    """General words in lower case, most frequent first. Rude ones too: filter before showing them."""
    return tuple(read_table(TABLES / "common.json"))
