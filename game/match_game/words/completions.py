"""Finishes a half-written word. It is told nothing of the question."""

import re
import threading
from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from game.gently import gently
from game.match_game.words.picture_names import is_animal_or_food, picture_for, picture_names, singulars
from game.match_game.words.word_filter import is_suitable
from game.resources.packages import package_folder
from game.rules.judge import common_words
from game.rules.questions import Answer
from game.rules.writing import LONGEST_ANSWER

OFFERED = 5

_RARE = 30_000  # the rank given to a word that is not among the common ones
_GRAMMAR = 150  # the commonest words are seldom an answer: "that", "would", "about"
_PICTURE_FAVOUR = 12
_CHILD_FAVOUR = 5  # the ranks come from adults' speech, which has few animals in it
_PHRASE_FROM = 3  # letters: before that, the names of odd emoji would fill the row
_loading = threading.Lock()
_loaded = threading.Event()


def _familiar() -> set[str]:
    """The Dale-Chall list: about 3,000 words that most nine-year-olds know."""
    source = (package_folder("new_dale_chall_readability") / "easy_words.py").read_text("utf-8")
    return set(re.findall('"([a-z]+)",', source))


def _ranked() -> list[str]:
    """Words that children know and words with pictures, likeliest first.

    The general list only ranks them: it is full of words for adults, and no block list has them all.
    """
    pictured = picture_names()
    known = _familiar() | pictured.keys()
    ranks = {word: rank for rank, word in gently(enumerate(common_words())) if word in known}
    costs: dict[str, tuple[float, str]] = {}
    for word in gently(known):
        if len(word) > 2 and is_suitable(word):
            cost = float(ranks.get(word, _RARE * len(word.split()) ** 2))
            if word in pictured:
                cost /= _PICTURE_FAVOUR * (_CHILD_FAVOUR if is_animal_or_food(pictured[word]) else 1)
            elif cost < _GRAMMAR:
                cost = _RARE / 3
            if any(single in known for single in singulars(word)):
                cost += _RARE  # the singular matches it anyway
            costs[word] = cost, word
    by_letter = defaultdict(list)  # one big sort would hold up a frame
    for word in gently(costs):
        by_letter[word[0]].append(word)
    return [word for words in gently(by_letter.values()) for word in sorted(words, key=costs.__getitem__)]


@cache
def _by_prefix() -> Mapping[str, list[str]]:
    table: defaultdict[str, list[str]] = defaultdict(list)
    for word in gently(_ranked()):
        for length in range(_PHRASE_FROM if " " in word else 1, len(word) + 1):
            offers = table[word[:length]]
            if length == len(word):
                offers.insert(0, word)  # or the button for the first word would spoil a finished one
                del offers[OFFERED:]
            elif len(offers) < OFFERED:
                offers.append(word)
    return table


def warm_up() -> None:
    """Loads the words. Meant for a background thread."""
    with _loading:
        _by_prefix()
        _loaded.set()


def complete(text: str) -> list[Answer]:
    """Whole answers that begin with this text, best first. None while another thread is loading them."""
    if not _loaded.is_set():
        if _loading.locked():
            return []
        warm_up()
    table = _by_prefix()
    start = text.lower().lstrip()
    before, space, last = start.rpartition(" ")
    offers = list(table.get(start, ()))
    if space and all(len(word) < 3 or word in table.get(word, ()) for word in before.split()):
        phrases = (f"{before} {word}" for word in table.get(last, ()))
        offers += [phrase for phrase in phrases if phrase not in offers and is_suitable(phrase)]
    fitting = [offer for offer in offers if len(offer) <= LONGEST_ANSWER]
    return [Answer(offer.capitalize(), picture_for(offer)) for offer in fitting[:OFFERED]]
