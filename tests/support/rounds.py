"""Rounds that no way to play has, to show that one needs nothing but its data."""

from game.match_game.flow import WAYS, AnswerBy, Mode
from game.match_game.flow.rounds.big_match import BIG_MATCH
from game.match_game.flow.rounds.look import Look, StageKind
from game.match_game.flow.rounds.round import AsPrinted, OnTiles, Round, Wanted, exactly
from game.rules.match_game.questions import Kind

_LOOK = Look(StageKind.SIDES, ("✏️",), "Nicely done!")

WRITTEN = Round(
    "Written", look=_LOOK, questions=exactly(2), answering=AsPrinted(AnswerBy.WRITE), points=(20,)
)
TWO_AT_A_TIME = Round(
    "Two at a time",
    look=_LOOK,
    questions=exactly(4),
    wanted=Wanted((Kind.NAME,), answers=4),
    answering=OnTiles(4),
    players=lambda go: sorted((go.number + each) % len(go.game.options.seats) for each in (-1, 0)),
    points=(10,),
)


def play_in_pair(monkeypatch, *rounds, seats=2):
    """The Pair game has these rounds before its last."""
    monkeypatch.setattr(WAYS[Mode.PAIR], "rounds", (*rounds, BIG_MATCH))
    monkeypatch.setattr(WAYS[Mode.PAIR], "seat_counts", (seats,))
