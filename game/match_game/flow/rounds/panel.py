"""One player or two rivals score for each panellist whom they match. The players have the first seats."""

from dataclasses import replace

from game.match_game.flow.rounds.look import Look, StageKind
from game.match_game.flow.rounds.round import Go, OnTiles, Round, Wanted, Worth, exactly, two_people_match
from game.match_game.flow.state import Result
from game.rules.match_game.panel import (
    DOUBLED,
    PANELLISTS_FOR_A_STICKER,
    QUESTIONS,
    TILES,
    panellists_matched,
)
from game.rules.match_game.questions import Kind, Pool
from game.rules.match_game.scoring import Group


def _rivals(go: Go) -> range:
    return range(len(go.game.scores))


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
    """A panellist who matches is kept for last."""
    matched = (seat for group in go.matches for seat in group if seat not in _rivals(go))
    last = max(matched, default=go.players[-1])
    return [*(seat for seat in go.players if seat != last), last]


MATCH_THE_PANEL = Round(
    "Match the panel",
    look=Look(StageKind.PANEL, (), "Meet the panel! Pick what you think they will pick."),
    questions=exactly(QUESTIONS - DOUBLED),
    wanted=Wanted(Pool.FOUR_PICTURES, (Kind.NAME, Kind.BLANK), any_kind=True),
    answering=OnTiles(TILES, own_copies=False),
    match_with=_rivals,
    points=1,
    score=_score,
    wins_sticker=_wins_sticker,
    reveal_order=_players_then_panel,
)
DOUBLE_POINTS = replace(
    MATCH_THE_PANEL,
    name="Double points!",
    look=Look(StageKind.PANEL, ("✨", "2️⃣", "✨"), "Now for double points!"),
    questions=exactly(DOUBLED),
    points=2,
)
