"""Real words, and the base words that their forms share."""

from functools import lru_cache

from game.rules.judge.british import american
from game.rules.judge.lexicon import lexicon

# Forms that the inflection table lacks.
_IRREGULAR = {
    "people": "person",
    "better": "good",
    "dice": "die",
    "am": "be",
    "is": "be",
    "are": "be",
    "was": "be",
    "were": "be",
}
_COMPOUND_PLURALS = {
    "women": "woman", "men": "man", "children": "child", "mice": "mouse", "geese": "goose", "feet": "foot",
    "teeth": "tooth", "wolves": "wolf", "knives": "knife", "leaves": "leaf",
}  # fmt: skip
# Forms in the table that are first of all words of their own: an evening is not more "even".
_WORDS_APART = (
    "bearing", "bedding", "crooked", "dressing", "earring", "evening", "goods", "ground", "herring", "inning",
    "morning", "news", "pants", "pudding", "ragged", "rose", "rugged", "seasoning", "shorts", "stocking",
    "tights", "wicked",
)  # fmt: skip


def _listed(word: str) -> bool:
    return lexicon().has(word) or word in lexicon().bases


def in_use(word: str) -> bool:
    """Whether this is a word that people use, and so never taken for a misspelling of another."""
    words = lexicon()
    return word in words.counts or (word in words.obscure and word in words.bases)


def is_verb(word: str) -> bool:
    """Whether the inflection table has an "-ing" form of it."""
    stems = (word, word + word[-1], word.removesuffix("e"), word.removesuffix("ie") + "y")
    return any(word in lexicon().bases.get(f"{stem}ing", "").split() for stem in stems)


def _regular_bases(word: str) -> set[str]:
    """For a word outside the table, such as "emojis" or "spidermen": what it would be the plural of."""
    for plural, single in _COMPOUND_PLURALS.items():
        if word.endswith(plural) and len(head := word.removesuffix(plural)) > 2 and in_use(head):
            return {head + single}
    if len(word) < 4 or not word.endswith("s") or word.endswith("ss"):
        return set()
    guesses = {word[:-1]}
    if word.endswith(("ses", "xes", "ches", "shes", "oes")):
        guesses.add(word[:-2])
    if word.endswith("ies"):
        guesses.add(word[:-3] + "y")
    return guesses


@lru_cache(maxsize=4096)
def bases_of(word: str) -> frozenset[str]:
    """The word and all that it is a form of, in both spellings. Forms of one word share one of these."""
    table = lexicon().bases
    found = {word, _IRREGULAR.get(word, word)}
    for spelling in (word, american(word)):
        if spelling == word or _listed(spelling):
            bases = table[spelling].split() if spelling in table else _regular_bases(spelling)
            found.add(spelling)
            # A "number" is a thing of its own before it is "more numb".
            if spelling not in _WORDS_APART and not (spelling.endswith("er") and spelling + "s" in table):
                found.update(bases)
    return frozenset(found | {twin for base in found if _listed(twin := american(base))})
