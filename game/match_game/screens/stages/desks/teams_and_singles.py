"""What differs between the two printed games: their desks, their scoreboards and their verdicts."""

from dataclasses import replace

import pygame

from game.match_game.flow import Result
from game.match_game.screens.layout import DESKS, TEAM_NAMES, team_desk
from game.match_game.screens.stages.desks.desk_stage import DeskStage
from game.match_game.screens.stages.desks.scoreboards import Chips, Pegs
from game.match_game.screens.studio.signs import Sign
from game.match_game.screens.studio.studio import Studio
from game.rules.match_game.scoring import TEAM_SIZE


class TeamStage(DeskStage):
    def __init__(self, studio: Studio) -> None:
        width = (team_desk(0).width - 8) // TEAM_SIZE
        places = (divmod(seat, TEAM_SIZE) for seat in range(len(studio.seats)))
        desks = [
            DESKS.move_to(width=width, left=team_desk(team).left + 4 + nth * width) for team, nth in places
        ]
        super().__init__(studio, desks, Pegs(studio.view, desks, studio.audio))

    @property
    def opening(self) -> Sign:
        return replace(super().opening, label=f"First to {self.studio.view.options.target}")

    def verdict(self, result: Result) -> tuple[str, str]:
        scoring = [name for name, change in zip(TEAM_NAMES, result.changes, strict=True) if change]
        if min(result.scores) == max(result.scores) >= self.studio.view.options.target:
            return "It's a tie, so play on!", "😮"
        if not scoring:
            return "No points this time", "🙈"
        if len(scoring) > 1:
            return "Both teams score!", "🎉"
        return f"{scoring[0]} scores {max(result.changes)}!", "🎉"


class SinglesStage(DeskStage):
    def __init__(self, studio: Studio) -> None:
        count = len(studio.seats)
        pitch = min(420, (DESKS.width + 8) // count)
        width = min(340, pitch - 8)
        lefts = (round(DESKS.centerx + (seat - (count - 1) / 2) * pitch - width / 2) for seat in range(count))
        desks = [pygame.Rect(left, DESKS.top, width, DESKS.height) for left in lefts]
        super().__init__(studio, desks, Chips(studio.view, desks, studio.audio))

    def verdict(self, result: Result) -> tuple[str, str]:
        if result.wash_out:
            return "Wash Out! Nobody pays", "🌊"
        if result.collectors:
            return f"{self.studio.names(result.collectors)} collect!", "💰"
        if any(len(group) == len(self.studio.seats) for group in result.groups):
            return "All alike! Nobody pays", "🤩"
        return "No match this time", "🙈"
