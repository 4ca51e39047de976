"""The Match Game, as the rest of the program knows it."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from game.registration import AwardKind, Game, Report
from game.rules.awards import Feat

if TYPE_CHECKING:
    from game.party.saved_games import Position
    from game.shell.couch import GameScreens


def _screens() -> "GameScreens":
    from game.match_game.screens.entry import SCREENS

    return SCREENS


def _position() -> type["Position"]:
    from game.match_game.stored import MatchPosition

    return MatchPosition


def _choices() -> type:
    from game.match_game.stored import MatchChoices

    return MatchChoices


def _voice_lines() -> Iterable[str]:
    from game.match_game.screens.entry import voice_lines

    return voice_lines()


def _check(path: Path | None) -> Report:
    from game.match_game.deck_report import report

    return report(path)


MATCH_GAME = Game(
    key="match-game",
    title="The Match Game",
    blurb="Pick the same answer as your friends!",
    picture="🍓",
    screens=_screens,
    position=_position,
    choices=_choices,
    for_little_ones=True,
    demos=("team", "singles", "pair", "family", "panel"),
    awards=(
        AwardKind(Feat.MATCH, "🔮", "Mind readers", "matching answer", least=3),
        AwardKind("medal", "🥇", "Medal winner", "medal"),
        AwardKind(Feat.ALONE, "🎨", "One of a kind", "lone answer", least=3),
    ),
    voice_lines=_voice_lines,
    check=_check,
)
