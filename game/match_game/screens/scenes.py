"""Which scene shows each way to play."""

from game.match_game.flow import Mode
from game.match_game.screens.one_press.scene import OnePressScene
from game.match_game.screens.question_scene import QuestionScene
from game.match_game.screens.scene import MatchScene

SCENES: dict[Mode, type[QuestionScene]] = {
    Mode.PAIR: OnePressScene,
    Mode.TEAM: MatchScene,
    Mode.PANEL: OnePressScene,
    Mode.SINGLES: MatchScene,
}
