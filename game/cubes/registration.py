"""Top Trumps Match, as the rest of the program knows it."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from game.cubes.commands import SIMULATE
from game.registration import AwardKind, Game, Medal, Report
from game.rules.awards import Feat

if TYPE_CHECKING:
    from game.party.saved_games import Position
    from game.shell.couch import GameScreens


def _screens() -> "GameScreens":
    from game.cubes.screens.entry import SCREENS

    return SCREENS


def _position() -> type["Position"]:
    from game.cubes.stored import CubePosition

    return CubePosition


def _choices() -> type:
    from game.cubes.stored import CubeChoices

    return CubeChoices


def _medals() -> Iterable[Medal]:
    from game.cubes.rivals import MEDALS

    return MEDALS


def _voice_lines() -> Iterable[str]:
    from game.cubes.screens.entry import voice_lines

    return voice_lines()


def _check(path: Path | None) -> Report | None:
    if path is None:
        return None
    from game.cubes.stages.report import report

    return report(path)


CUBES = Game(
    key="cubes",
    title="Top Trumps Match",
    blurb="Push the cubes. Line up five!",
    picture="🦊",
    screens=_screens,
    position=_position,
    choices=_choices,
    demos=("cubes", "tournament", "puzzle"),
    awards=(
        AwardKind(Feat.SNATCH, "🃏", "Sneaky snatcher", "snatched line"),
        AwardKind(Feat.LINE, "🧱", "Line builder", "line"),
    ),
    medals=_medals,
    voice_lines=_voice_lines,
    commands=(SIMULATE,),
    check=_check,
)
