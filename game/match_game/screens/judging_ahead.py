"""Has the judge look words up in the background. It remembers them, so the frame that asks is quick."""

from game import background
from game.match_game.flow import Round
from game.rules.judge import group_answers
from game.rules.match_game.cards import spelling


def before_times_up(current: Round) -> None:
    question = current.question
    background.judging.submit(group_answers, current.boards, question.known, question.text)


def before_scoring(current: Round) -> None:
    """The card notes the favourite, as it is listed."""
    for board in filter(None, current.boards):
        background.judging.submit(spelling, current.question, board)
