"""Words that the game never suggests. Players may still write them."""

from functools import cache

from game.match_game.words.picture_names import singulars
from game.match_game.words.tables import TABLES
from game.rules.judge.tables import read_table

# Not swearing, so not on the block list, but nothing to put in a child's mouth. Model-written.
_GROWN_UP = """
    ale beer wine whiskey cocktail champagne sake drunk cigar cigarette tobacco smoking gamble casino
    gun pistol rifle bullet bomb dagger kill killed killer murder die died dead death coffin grave graveyard
    devil hell naked breast bosom cock cocky puss pussy pussycat queer gay dumb stupid fat ugly fool idiot
    slave negro indian gypsy savage lover shoot shot bloody blood dying war weapon swear cripple strip weed
    hang spank pansy dwarf evil
"""


@cache
def blocked_words() -> frozenset[str]:
    return frozenset([*read_table(TABLES / "blocked.json"), *_GROWN_UP.split()])


def is_suitable(text: str) -> bool:
    parts = [text.lower(), *text.lower().split()]
    return blocked_words().isdisjoint(form for part in parts for form in (part, *singulars(part)))
