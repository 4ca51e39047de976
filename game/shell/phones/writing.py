"""What is kept of a line that a phone sends."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.match_game.writing import accepts, tidy
from game.ui.lettering import can_draw, characters


class Written(NamedTuple):
    text: str
    declined: str = ""  # a sentence for the writer, if anything was left out


def writable(text: str, longest: int, fits: Callable[[str], bool] = lambda text: True) -> Written:
    """Keeps as much as could have been typed on the TV."""
    kept, declined = "", ""
    for character in characters(tidy(text)):
        if len(kept + character) > longest or not fits(kept + character):
            return Written(tidy(kept), "That is too long, so the end was left out.")
        if accepts(kept, character, longest) and can_draw(character):
            kept += character
        else:
            declined = "The TV cannot show some of that, so it was left out."
    return Written(tidy(kept), declined)
