"""The two sides, for the lamps and the hearts."""

from game.match_game.flow import finale_of
from game.match_game.screens.stages.sides import SidesStage


class BigMatchStage(SidesStage):
    @property
    def label(self) -> str:
        finale = finale_of(self.studio.view)
        return f"💡 {finale.lit} of {finale.lamps}  ❤️ {finale.hearts}"
