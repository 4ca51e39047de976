"""The two sides, for several tries at one question."""

from game.match_game.screens.stages.sides import SidesStage
from game.match_game.screens.tiles.tile import is_marked
from game.match_game.voice_lines import SECOND_TRIES, Call


class BigMatchStage(SidesStage):
    @property
    def label(self) -> str:
        return f"For {self.go.points} points"

    @property
    def spoken_question(self) -> tuple[str, ...]:
        studio, go, lines = self.studio, self.go, self.reading.lines
        if go.number == go.of:
            return Call.LAST_TRY, *lines
        if go.is_retry:
            return SECOND_TRIES[min(2, len(studio.view.current.barred))], *lines
        devices = studio.scene.devices
        return (*lines, Call.ARROWS_TOO) if devices and is_marked(studio.tile_layouts(devices)) else lines
