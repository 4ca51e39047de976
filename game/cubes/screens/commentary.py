"""What the voice says of a line's worth and of the score."""

from collections.abc import Sequence

from game.cubes.flow import State
from game.cubes.voice_lines import STARS, Call
from game.engine.wording import word
from game.party.players import Member
from game.rules.cubes.grid import SEATS
from game.rules.cubes.scoring import Outcome

_MOST_FOR_A_MATCH = 2
_IN_A_TOURNAMENT = {
    Outcome.SNATCH: (Call.SNATCH, Call.SNATCHED_STARS),
    Outcome.OWN_CARD: (Call.OWN_CARD,),
    Outcome.NOBODYS_CARD: (Call.ONE_STAR,),
}


def verdict_lines(state: State, seats: Sequence[Member]) -> list[str]:
    """For a match that has been scored."""
    assert state.result
    if not state.options.tournament:
        return [Call.SNATCH if state.result.outcome is Outcome.SNATCH else Call.SAFE]
    lines: list[str] = [*_IN_A_TOURNAMENT[state.result.outcome]]
    if not state.winners:
        for seat in sorted(SEATS, key=lambda each: -state.scores[each]):
            lines += word(seats[seat].player.name), STARS[state.scores[seat]]
        lines += [Call.MATCH_POINT] * (max(state.scores) + _MOST_FOR_A_MATCH >= state.options.target)
    return lines
