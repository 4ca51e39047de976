"""Finishes a half-written word. It is told nothing of the question."""

from collections.abc import Mapping
from functools import cache

from game.match_game.words.picture_names import picture_for, picture_names
from game.match_game.words.tables import TABLES
from game.match_game.words.word_filter import blocked_words, is_suitable
from game.rules.match_game.questions import Answer
from game.rules.match_game.writing import LONGEST_ANSWER
from game.rules.tables import Packed, read_table

OFFERED = 5


@cache
def _by_prefix() -> Mapping[str, list[str]]:
    return Packed(read_table(TABLES / "completions.json"), lambda offers: offers.split(","))


def warm_up() -> None:
    """Loads the words now, and not at the first letter."""
    _by_prefix()
    picture_names()
    blocked_words()


def complete(text: str) -> list[Answer]:
    """Whole answers that begin with this text, best first."""
    table = _by_prefix()
    start = text.lower().lstrip()
    before, space, last = start.rpartition(" ")
    offers = list(table.get(start, ()))
    if space and all(len(word) < 3 or word in table.get(word, ()) for word in before.split()):
        phrases = (f"{before} {word}" for word in table.get(last, ()))
        offers += [phrase for phrase in phrases if phrase not in offers and is_suitable(phrase)]
    fitting = [offer for offer in offers if len(offer) <= LONGEST_ANSWER]
    return [Answer(offer.capitalize(), picture_for(offer)) for offer in fitting[:OFFERED]]
