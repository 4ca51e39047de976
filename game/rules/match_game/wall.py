"""The wall of answers: up to four boxes, each with a direction and a diamond of the face buttons."""

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from math import ceil
from random import Random

from game.rules.errors import IllegalMove
from game.rules.match_game.cards import alike
from game.rules.match_game.questions import Answer, Kind, Question
from game.rules.match_game.writing import LONGEST_ANSWER


class Box(IntEnum):
    LEFT = 0
    UP = 1
    DOWN = 2
    RIGHT = 3


class Button(IntEnum):
    NORTH = 0
    WEST = 1
    EAST = 2
    SOUTH = 3


PLACES = len(Box) * len(Button)
FEWEST_ANSWERS = len(Box)
FEWEST_TILES = 2  # that make a choice
CHOICE_KINDS = (Kind.EITHER, Kind.WHO)
_MOST_WITHOUT_A_WALL = 2 * PLACES

Wall = tuple[Answer | None, ...]  # one entry for each place

# A small wall uses the boxes and the buttons that a thumb finds first.
_BOXES_BY_EASE = (Box.RIGHT, Box.LEFT, Box.UP, Box.DOWN)
_BUTTONS_BY_EASE = (Button.SOUTH, Button.EAST, Button.WEST, Button.NORTH)
_ONE_BOX = (Button.WEST, Button.EAST, Button.SOUTH, Button.NORTH)  # filled as one-press tiles are


class NoAnswers(IllegalMove):
    """The question has no answer left to put on a wall."""


class EmptyPlace(IllegalMove):
    """There is no answer at that place on the wall."""


def place_of(box: int, button: int) -> int:
    return box * len(Button) + button


def box_and_button(place: int) -> tuple[Box, Button]:
    box, button = divmod(place, len(Button))
    return Box(box), Button(button)


def unbarred(question: Question, barred: Iterable[str] = ()) -> list[Answer]:
    """The answers that may be given, most popular first, each once."""
    seen, words = set(), tuple(barred)
    answers = []
    for answer in question.answers:
        if answer.text.casefold() not in seen and not is_barred(answer.text, question, words):
            seen.add(answer.text.casefold())
            answers.append(answer)
    return answers


def is_barred(text: str, question: Question, barred: Iterable[str]) -> bool:
    """A word is barred in any spelling or form."""
    return any(alike(question, text, word) for word in barred)


def fills_a_wall(question: Question, barred: Iterable[str] = ()) -> bool:
    return len(unbarred(question, barred)) >= FEWEST_ANSWERS


def has_tiles(question: Question, barred: Iterable[str] = ()) -> bool:
    """Whether it can be answered by picking."""
    return len(unbarred(question, barred)) >= FEWEST_TILES


@lru_cache(maxsize=8)
def tiles_without_a_wall(question: Question, barred: tuple[str, ...]) -> tuple[Answer, ...]:
    """A choice question's choices, or else the answers that need no reading."""
    answers = [each for each in unbarred(question, barred) if each.picture or question.kind in CHOICE_KINDS]
    usable = len(answers) >= FEWEST_TILES and all(len(each.text) <= LONGEST_ANSWER for each in answers)
    return tuple(answers[:_MOST_WITHOUT_A_WALL]) if usable else ()


def build_wall(question: Question, chance: Random, barred: Iterable[str] = (), size: int = PLACES) -> Wall:
    """The most popular answers, shuffled so that a place tells nothing, in as few boxes as will hold them.

    A wall of a smaller `size` is a little one's. It leaves answers off rather than leave a box part full.
    """
    answers = unbarred(question, barred)[: min(size, PLACES)]
    if not answers:
        raise NoAnswers(f"“{question.text}” has no answers to pick from.")
    if size < PLACES and question.kind not in CHOICE_KINDS:
        answers = answers[: max(1, len(answers) // len(Button)) * len(Button)]
    chance.shuffle(answers)
    boxes = _BOXES_BY_EASE[: max(2, ceil(len(answers) / len(Button)))]  # see `gathered` for fewer
    places = (place_of(box, button) for button in _BUTTONS_BY_EASE for box in boxes)
    placed = dict(zip(places, answers, strict=False))
    return tuple(placed.get(place) for place in range(PLACES))


def gathered(wall: Wall) -> Wall:
    """Tiles that fit in one box are put in one, so that they need no arrow."""
    tiles = list(filter(None, wall))
    if len(tiles) > len(_ONE_BOX):
        return wall
    placed = {place_of(Box.LEFT, button): tile for button, tile in zip(_ONE_BOX, tiles, strict=False)}
    return tuple(map(placed.get, range(PLACES)))


def answer_at(wall: Wall, place: int) -> Answer:
    answer = wall[place] if 0 <= place < len(wall) else None
    if answer is None:
        raise EmptyPlace(f"There is no answer at place {place}.")
    return answer
