"""Modelled children. A model gives the place that each child picks, on their own wall."""

from collections.abc import Callable
from random import Random

from game.match_game.flow import Asking
from game.rules.match_game.wall import unbarred

Model = Callable[[Asking, Random], list[int]]

THINKING_SECONDS = 3.0
TOUCHES_A_SECOND = 1.5  # on a phone: 18 words a minute
_READ_EACH_OTHER = 0.3
_FALL_OFF = 0.68  # each answer is this much less likely than the one before it


def _places(asked: Asking, seat: int) -> list[int]:
    return [place for place, tile in enumerate(asked.wall_of(seat)) if tile]


def readers(asked: Asking, chance: Random) -> list[int]:
    """Three times in ten the second knows what the first will pick. Otherwise both pick at random."""
    first, second = (chance.choice(_places(asked, seat)) for seat in range(2))
    if chance.random() < _READ_EACH_OTHER:
        second = asked.wall_of(1).index(asked.wall_of(0)[first])
    return [first, second]


def at_random(asked: Asking, chance: Random) -> list[int]:
    return [chance.choice(_places(asked, seat)) for seat in range(2)]


def one_button(asked: Asking, chance: Random) -> list[int]:
    """Both press the same button, and move to the next only when its tile has been barred."""
    return [_places(asked, seat)[0] for seat in range(2)]


def knowing(asked: Asking, chance: Random) -> list[int]:
    """One child knows roughly what is popular."""
    places = [asked.wall.index(answer) for answer in asked.question.answers if answer in asked.wall]
    return chance.choices(places, [_FALL_OFF**rank for rank in range(len(places))])


def popular_word(asked: Asking, chance: Random) -> str:
    """What such a child would write."""
    words = [answer.text for answer in unbarred(asked.question, asked.barred)]
    return chance.choices(words, [_FALL_OFF**rank for rank in range(len(words))])[0]


def knowing_and_random(asked: Asking, chance: Random) -> list[int]:
    return [*knowing(asked, chance), chance.choice(_places(asked, 1))]
