"""The words to offer for each way that an answer can begin."""

import re
from collections import defaultdict
from collections.abc import Mapping

from new_dale_chall_readability.easy_words import EASY_WORDS

from game.match_game.words.completions import OFFERED
from game.match_game.words.picture_names import picture_names, singulars
from game.match_game.words.tables import TABLES
from game.match_game.words.word_filter import is_suitable
from game.rules.judge import common_words
from game.rules.tables import packed
from tools.tables.files import write_table
from tools.tables.pictures import is_animal_or_food

_RARE = 30_000  # the rank given to a word that is not among the common ones
_GRAMMAR = 150  # the commonest words are seldom an answer: "that", "would", "about"
_PICTURE_FAVOUR = 12
_CHILD_FAVOUR = 5  # the ranks come from adults' speech, which has few animals in it
_PHRASE_FROM = 3  # letters: before that, the names of odd emoji would fill the row


def _familiar() -> set[str]:
    """The Dale-Chall list: about 3,000 words that most nine-year-olds know."""
    return {word for word in EASY_WORDS if re.fullmatch("[a-z]+", word)}


def _ranked() -> list[str]:
    """Words that children know and words with pictures, likeliest first.

    The general list only ranks them: it is full of words for adults, and no block list has them all.
    """
    pictured = picture_names()
    known = _familiar() | pictured.keys()
    ranks = {word: rank for rank, word in enumerate(common_words()) if word in known}
    costs: dict[str, tuple[float, str]] = {}
    for word in known:
        if len(word) > 2 and is_suitable(word):
            cost = float(ranks.get(word, _RARE * len(word.split()) ** 2))
            if word in pictured:
                cost /= _PICTURE_FAVOUR * (_CHILD_FAVOUR if is_animal_or_food(pictured[word]) else 1)
            elif cost < _GRAMMAR:
                cost = _RARE / 3
            if any(single in known for single in singulars(word)):
                cost += _RARE  # the singular matches it anyway
            costs[word] = cost, word
    return sorted(costs, key=costs.__getitem__)


def _by_prefix() -> Mapping[str, list[str]]:
    table: defaultdict[str, list[str]] = defaultdict(list)
    for word in _ranked():
        for length in range(_PHRASE_FROM if " " in word else 1, len(word) + 1):
            offers = table[word[:length]]
            if length == len(word):
                offers.insert(0, word)  # or the button for the first word would spoil a finished one
                del offers[OFFERED:]
            elif len(offers) < OFFERED:
                offers.append(word)
    return table


def make() -> None:
    offers = {start: ",".join(words) for start, words in _by_prefix().items()}
    write_table(TABLES / "completions.json", packed(offers))
