"""What is worth saying about a question that has just been scored."""

from enum import Enum, auto

from game.match_game.flow.state import Progress, Result
from game.match_game.flow.ways import go_of

_STREAK = 3
_SLUMP = 2  # misses running, after which a match is a comeback


class Moment(Enum):
    SCORE = auto()
    STREAK = auto()
    COMEBACK = auto()
    MISS = auto()
    NEAR_MISS = auto()


def moment_of(game: Progress, result: Result, streak_before: int) -> Moment:
    if game.streak < 0:
        go = go_of(game)
        return Moment.NEAR_MISS if go.round.near_miss(go, result) else Moment.MISS
    before = [score - change for score, change in zip(result.scores, result.changes, strict=True)]
    leaders = [side for side, score in enumerate(result.scores) if score == max(result.scores)]
    if streak_before <= -_SLUMP or (len(leaders) == 1 and before[leaders[0]] < max(before)):
        return Moment.COMEBACK
    return Moment.STREAK if game.streak >= _STREAK else Moment.SCORE
