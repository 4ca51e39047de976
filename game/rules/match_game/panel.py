"""The Panel game: one player or two rivals, who score for each panellist whom they match."""

from collections.abc import Sequence
from enum import StrEnum

from game.rules.match_game.questions import Answer, Question
from game.rules.stickers.page import Theme
from game.rules.stickers.places import theme_of

PANELLISTS = 6
TASTES_ON_A_PANEL = 3  # two panellists have each
SILLY_PANELLISTS = 2  # at each question after the first
TILES = 4
QUESTIONS = 8
DOUBLED = 2  # the last questions, which count double
PANELLISTS_FOR_A_STICKER = 3

Medals = tuple[int, int, int]  # the points for bronze, silver and gold
MEDALS_AT: Medals = (15, 21, 25)


class Taste(StrEnum):
    ANIMALS = "animals"
    FOOD = "food"
    THINGS_THAT_GO = "things-that-go"
    TOYS = "toys"
    MAGIC = "magic"


_TASTES: dict[Theme | None, Taste] = {
    Theme.ANIMALS: Taste.ANIMALS,
    Theme.FOOD: Taste.FOOD,
    Theme.THINGS_THAT_GO: Taste.THINGS_THAT_GO,
    Theme.PLAY: Taste.TOYS,
    Theme.MAKE_BELIEVE: Taste.MAGIC,
}


def taste_of(answer: Answer) -> Taste | None:
    """It follows from the page of the sticker album that the answer's picture is on."""
    return _TASTES.get(theme_of(answer.picture)) if answer.picture else None


def fitting(taste: Taste | None, answers: Sequence[Answer]) -> list[Answer]:
    return [answer for answer in answers if taste and taste_of(answer) is taste]


def suits_any_panel(question: Question) -> bool:
    """Whether its tiles mix so many tastes that some must be a panel's."""
    tastes = set(filter(None, map(taste_of, question.answers[:TILES])))
    return len(tastes) + TASTES_ON_A_PANEL > len(Taste)


def panellists_matched(answer: object, panel: Sequence[object]) -> int:
    return 0 if answer is None else list(panel).count(answer)


def medal(score: int, medals_at: Medals) -> int:
    """It is 0 for none, and 3 for gold."""
    return sum(score >= needed for needed in medals_at)


def winners(scores: Sequence[int], medals_at: Medals) -> tuple[int, ...]:
    """Rivals who are level share the win. Alone, it takes a medal."""
    if len(scores) == 1 and not medal(scores[0], medals_at):
        return ()
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))
