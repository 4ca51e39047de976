"""Sorts the built-in questions into the pools that the house games deal from."""

from dataclasses import dataclass
from functools import cache

from game.match_game.decks.reader import read_built_in
from game.paths import ASSETS
from game.rules.match_game.questions import QUESTIONS_A_CREATURE, Kind, Pool, Question, creature_in

# Not among the editions, since these questions make no sense one at a time.
CREATURES = ASSETS / "decks" / "make-it" / "creatures.csv"


@dataclass(frozen=True)
class Creature:
    name: str  # "Mabel the giraffe"
    picture: str
    questions: tuple[Question, ...]  # what it wears, what it rides or sits on, and what it eats or holds


def pool_of(question: Question) -> Pool | None:
    """One with no picture of its own, such as a school question, is only for the printed games."""
    if not question.picture:
        return None
    match question.kind:
        case Kind.WHO:
            return Pool.WHO_HERE
        case Kind.EITHER:
            return Pool.EITHER_OR
        case Kind.ABOUT:
            return Pool.ONE_OF_EACH if question.text.endswith(" do you grab?") else Pool.ABOUT_YOU
        case Kind.NAME | Kind.BLANK:
            return Pool.FOUR_PICTURES if question.pictured else Pool.OWN_WORDS


@cache
def creatures() -> tuple[Creature, ...]:
    questions = read_built_in(CREATURES).questions
    return tuple(
        Creature(creature_in(first), first.picture, questions[row : row + QUESTIONS_A_CREATURE])
        for row, first in enumerate(questions)
        if first.picture and row % QUESTIONS_A_CREATURE == 0
    )
