"""Words that the game never suggests. Players may still write them, and all but the rude ones are spoken."""

from functools import cache

from game.match_game.words.picture_names import singulars
from game.rules.rude_words import block_list, is_rude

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
    return block_list().union(_GROWN_UP.split())


def is_suitable(text: str) -> bool:
    parts = [text.lower(), *text.lower().split()]
    forms = (form for part in parts for form in (part, *singulars(part)))
    return blocked_words().isdisjoint(forms) and not is_rude(text)
