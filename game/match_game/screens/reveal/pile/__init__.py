"""The question's picture, with the players' answers on it.

A stage makes one with `new_pile`, calls `throw` as each board turns and then `conclude`, and paints it.
"""

import pygame

from game.match_game.flow import go_of
from game.match_game.flow.rounds.make_it import MAKE_IT
from game.match_game.screens.reveal.pile.grabs import Grabs
from game.match_game.screens.reveal.pile.making import Making
from game.match_game.screens.reveal.pile.picks import subject_of
from game.match_game.screens.reveal.pile.pile import Pile
from game.match_game.screens.studio.studio import Studio

__all__ = ["Pile", "new_pile"]


def new_pile(studio: Studio, area: pygame.Rect) -> Pile:
    """It is for the question that is on, and fills any area of at least 600 × 400."""
    played = go_of(studio.view).round
    kind = Grabs if played.apart else Making if played is MAKE_IT else Pile
    return kind(studio, area, subject_of(studio))
