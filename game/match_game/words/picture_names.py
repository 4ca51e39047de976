"""Finds the picture for a written word."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from game.match_game.words.tables import TABLES
from game.rules.tables import read_table

# Names that a child means in another sense than the picture's.
MISLEADING = re.compile(
    "flipper|feet|date|pick|link|mag|clapper|calling|iphone|compression|notes|cooking|hut|dart|pouch|zap"
    "|seat|construction|shortcake|dolls|flags|bamboo|ram|station|label|art|cricket|football|bat|stars"
    "|hearts|diamonds|clubs|spades|scales|birthday|barber|foggy|office|custard|chips|pants|nails|glass"
    "|english|history|geography|drama|vet|head|gold|silver|hot|cold|doll|pepper|van"
)
EMOJI_STYLE = "\ufe0f"  # a phone's keyboard adds it to some emoji, such as the heart


def plain(text: str) -> str:
    return " ".join(re.sub("[-_]", " ", text).casefold().split())


@cache
def picture_names() -> Mapping[str, str]:
    """Every name that has a picture, in lower case."""
    return dict(read_table(TABLES / "pictures.json"))


def singulars(word: str) -> list[str]:
    """What the word would be if it is a regular plural."""
    endings = (
        ("(?<=..[^su])s$", ""),
        ("(?<=..)ies$", "y"),
        ("(?<=[lr])ves$", "f"),
        ("(s|x|ch|sh|to|go)es$", r"\1"),
    )
    return [re.sub(ending, stem, word) for ending, stem in endings if re.search(ending, word)]


@lru_cache(maxsize=64)  # each phone is shown each board, many times a second
def picture_for(text: str) -> str | None:
    """The emoji that shows this word, whatever its case or number, or None."""
    name = re.sub("^(a|an|the) ", "", plain(text))
    names = picture_names()
    forms = [name] if MISLEADING.fullmatch(name) else [name, *singulars(name)]
    return next((names[form] for form in forms if form in names), None)
