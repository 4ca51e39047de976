"""A finished game, put into words for the results screen."""

from collections.abc import Sequence

from game.cubes.flow import State
from game.cubes.sides import side
from game.party.players import Member
from game.rules.awards import Feat
from game.rules.cubes import scoring
from game.rules.cubes.grid import SEATS
from game.shell.playing.results import Outcome, Standing
from game.ui.palette import SIDES
from game.ui.words import counted


def feats(state: State) -> list[tuple[Feat, list[int]]]:
    """Team-mates build a line together and share their cards, so each has the credit."""
    if not (state.result and state.match.line):
        return []
    done = [(Feat.LINE, state.match.line.seat)]
    if state.result.outcome is scoring.Outcome.SNATCH:
        done.append((Feat.SNATCH, state.result.scorer))
    return [
        (feat, [place]) for feat, seat in done for place in range(seat, state.options.players, len(SEATS))
    ]


def outcome(state: State, line_up: Sequence[Member]) -> Outcome:
    (winner,) = state.winners
    snatched = state.result and state.result.outcome is scoring.Outcome.SNATCH
    detail = "Snatched with a card!" if snatched else "Five in a line!"
    scores = ["", ""]
    if state.options.tournament:
        detail = "Champion of the tournament!"
        scores = [counted(score, "star") for score in state.scores]
    standings = [
        Standing(member, SIDES[seat], seat == winner, scores[seat], team=seat)
        for seat in SEATS
        for member in side(line_up, seat)
    ]
    *others, last = (member.player.name for member in side(line_up, winner))
    if not others:
        return Outcome(f"{last} wins!", detail, standings)
    detail = "Champions of the tournament!" if state.options.tournament else detail
    return Outcome(f"{', '.join(others)} and {last} win!", detail, standings)
