"""The creature that a show makes in Make it."""

from dataclasses import dataclass

from game.match_game.flow.show.standing import questions_before
from game.match_game.flow.state import Phase, Progress, ShowRound
from game.rules.match_game.questions import QUESTIONS_A_CREATURE, Answer, Placement, creature_in


@dataclass(frozen=True)
class Kept:
    answer: Answer
    placement: Placement


@dataclass(frozen=True)
class MadeCreature:
    name: str  # "Mabel the giraffe"
    picture: str
    kept: tuple[Kept, ...]  # every answer that was matched, in the order of the questions
    finished: bool


def creature_of(game: Progress) -> MadeCreature | None:
    """There is one from the first question of Make it until the show ends. It keeps a match once scored."""
    if ShowRound.MAKE_IT not in game.options.rounds:
        return None
    before = questions_before(game.options, ShowRound.MAKE_IT)
    numbers = range(before + 1, before + 1 + QUESTIONS_A_CREATURE)
    played = [each for each in game.history if each.number in numbers]
    if played:
        first = played[0].question
    elif game.number in numbers and game.phase is not Phase.READY:
        first = game.current.question
    else:
        return None
    kept = tuple(
        Kept(answer, each.question.placement)
        for each in played
        for group in each.groups
        if len(group) > 1 and (answer := each.answers[group[0]])
    )
    return MadeCreature(creature_in(first), first.picture or "", kept, game.played >= numbers[-1])
