"""One player or two rivals score for each panellist whom they match. The players have the first seats."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from random import Random

from game.match_game.computer import choose
from game.match_game.flow.rounds.look import Look, StageKind
from game.match_game.flow.rounds.round import (
    Go,
    OnTiles,
    Round,
    Wanted,
    Worth,
    by_popularity,
    exactly,
    two_people_match,
)
from game.match_game.flow.state import Options, Result
from game.rules.match_game.panel import (
    DOUBLED,
    PANELLISTS_FOR_A_STICKER,
    QUESTIONS,
    SILLY_PANELLISTS,
    TILES,
    fitting,
    panellists_matched,
    suits_any_panel,
)
from game.rules.match_game.questions import Answer, Kind, Pool
from game.rules.match_game.scoring import Group


class Reason(Enum):
    """Why a panellist picks as they do."""

    TASTE = auto()
    SILLY_MOOD = auto()  # so any tile will do
    NOTHING_FITS = auto()  # so they tend to pick what is popular


def panel_length(options: Options) -> int:
    return sum(options.lengths) or QUESTIONS


def _rivals(go: Go) -> range:
    return range(len(go.game.scores))


def in_a_silly_mood(go: Go) -> Sequence[int]:
    """These panellists ignore their tastes for this question. The room is shown who, so it needs no seed."""
    game = go.game
    panel = range(len(game.scores), len(game.options.seats))
    chance = Random(f"{game.number}/{game.current.question.text}")
    return chance.sample(panel, SILLY_PANELLISTS if game.number > 1 else 0)


def reason_of(go: Go, seat: int) -> Reason:
    if seat in in_a_silly_mood(go):
        return Reason.SILLY_MOOD
    tiles = list(filter(None, go.game.current.wall))
    return Reason.TASTE if fitting(go.game.options.seats[seat].taste, tiles) else Reason.NOTHING_FITS


def _by_taste(go: Go, seat: int, answers: Sequence[Answer], chance: Random) -> Answer | None:
    match reason_of(go, seat):
        case Reason.TASTE:
            return chance.choice(fitting(go.game.options.seats[seat].taste, answers))
        case Reason.SILLY_MOOD:
            return choose(answers, chance, ranked=False)
        case Reason.NOTHING_FITS:
            return by_popularity(go, seat, answers, chance)


def _score(go: Go) -> Worth:
    answers, scores = go.answers, go.game.scores
    won = [go.points * panellists_matched(answers[seat], answers[len(scores) :]) for seat in _rivals(go)]
    return Worth(
        tuple(seat for seat, points in enumerate(won) if points),
        tuple(score + points for score, points in zip(scores, won, strict=True)),
    )


def _wins_sticker(go: Go, group: Group) -> bool:
    has_a_person = any(not go.game.options.seats[seat].computer for seat in group)
    panellists = sum(seat not in _rivals(go) for seat in group)
    return two_people_match(go, group) or (has_a_person and panellists >= PANELLISTS_FOR_A_STICKER)


def _players_then_panel(go: Go, result: Result) -> list[int]:
    """Those in a silly mood are kept for last, since nobody can tell what they have picked."""
    return sorted(go.players, key=in_a_silly_mood(go).__contains__)


MATCH_THE_PANEL = Round(
    "Match the panel",
    look=Look(StageKind.PANEL, "Meet the panel! Pick what they love, to match them."),
    questions=exactly(QUESTIONS - DOUBLED),
    wanted=Wanted(Pool.FOUR_PICTURES, (Kind.NAME, Kind.BLANK), any_kind=True, only_if=suits_any_panel),
    answering=OnTiles(TILES),
    computer_picks=_by_taste,
    match_with=_rivals,
    points=1,
    score=_score,
    wins_sticker=_wins_sticker,
    reveal_order=_players_then_panel,
)
DOUBLE_POINTS = replace(
    MATCH_THE_PANEL,
    name="Double points!",
    look=Look(StageKind.PANEL, "Now for double points!", pictures=("✨", "2️⃣", "✨")),
    questions=exactly(DOUBLED),
    points=2,
)
