"""How the rounds look. A round names its kind of stage, and `stage.py` says what a stage must do."""

from game.match_game.flow import go_of
from game.match_game.flow.rounds.look import StageKind
from game.match_game.screens.stages.desks.teams_and_singles import SinglesStage, TeamStage
from game.match_game.screens.stages.finale.stage import FinaleStage
from game.match_game.screens.stages.panel.stage import PanelStage
from game.match_game.screens.stages.show.stage import ShowStage
from game.match_game.screens.stages.stage import Stage
from game.match_game.screens.studio.studio import Studio

_STAGES: dict[StageKind, type[Stage]] = {
    StageKind.SHOW: ShowStage,
    StageKind.BIG_MATCH: FinaleStage,
    StageKind.PANEL: PanelStage,
    StageKind.TEAM_DESKS: TeamStage,
    StageKind.SINGLES_DESKS: SinglesStage,
}


def new_stage(studio: Studio) -> Stage:
    """Makes the stage for the question that is on."""
    return _STAGES[go_of(studio.view).round.look.stage](studio)
