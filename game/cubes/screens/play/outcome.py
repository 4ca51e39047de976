"""A finished game, put into words for the results screen."""

from collections.abc import Sequence

from game.cubes.flow import State
from game.cubes.voice_lines import Call
from game.engine.wording import word
from game.party.players import Member
from game.resources.album import is_photo
from game.rules.awards import Feat
from game.rules.cubes import scoring
from game.rules.cubes.grid import SEATS
from game.shell.playing.results import Outcome, Standing
from game.shell.voice_lines import you_win
from game.ui.palette import SIDES
from game.ui.words import counted


def feats(state: State) -> list[tuple[Feat, list[int]]]:
    if not (state.result and state.match.line):
        return []
    line = (Feat.LINE, [state.match.line.seat])
    snatched = state.result.outcome is scoring.Outcome.SNATCH
    return [line, (Feat.SNATCH, [state.result.scorer])] if snatched else [line]


def outcome(state: State, seats: Sequence[Member], challenger: Member | None = None) -> Outcome:
    (winner,) = state.winners
    snatched = state.result and state.result.outcome is scoring.Outcome.SNATCH
    detail = "Snatched with a card!" if snatched else "Five in a line!"
    scores = ["", ""]
    if state.options.tournament:
        detail = "Champion of the tournament!"
        scores = [counted(score, "star") for score in state.scores]
    standings = [Standing(seats[seat], SIDES[seat], seat == winner, scores[seat]) for seat in SEATS]
    name = seats[winner].player.name
    if challenger is None:
        return Outcome(f"{name} wins!", detail, standings)
    lines = (*you_win([name]), word(challenger.player.name), Call.PLAYS_NEXT)
    face = "📸" if is_photo(challenger.player.avatar) else challenger.player.avatar
    detail = f"{detail} {face} {challenger.player.name} plays the winner."
    return Outcome(f"{name} wins!", detail, standings, lines=lines, again="Winner stays on")
