"""From a saved game back to its scene, once its players have picked up their pads."""

from game.cubes.screens.scene import CubeScene
from game.cubes.screens.setup import CubeSetup
from game.cubes.screens.stage_picker import missing_stage
from game.cubes.stages import find_stage
from game.match_game.screens.set_up.screen import MatchSetup
from game.match_game.screens.start import continued_game
from game.party.saved_games import CubePosition, SavedGame
from game.party.saved_players import member_of
from game.shell.couch import Couch, Screen
from game.shell.lobby.lobby import Lobby
from game.shell.menus.choose import Choose
from game.ui.backdrop import menu_backdrop
from game.ui.painter import Painter


def title_of(game: SavedGame) -> str:
    return CubeSetup.title if isinstance(game.position, CubePosition) else MatchSetup.title


def continue_game(couch: Couch, key: str, game: SavedGame) -> None:
    """The screens that would have led to the game go under it, so that Back works as ever."""
    couch.app.stack.reset(couch.screens[0], Lobby(couch), Choose(couch), _Gathering(couch, key, game))


class _Gathering(Screen):
    """Waits under the "Who are you?" screen."""

    def __init__(self, couch: Couch, key: str, game: SavedGame) -> None:
        super().__init__(couch)
        self._key = key
        self._position = game.position
        self._seats = [member_of(sitter) for sitter in game.seats]
        self._mc = member_of(game.mc) if game.mc else None
        self.party.members = [member for member in (*self._seats, self._mc) if member and member.device]
        self.party.mc = self._mc

    def update(self, dt: float) -> None:
        if self.couch.lost_devices:
            return
        couch, seats, position = self.couch, self._seats, self._position
        if isinstance(position, CubePosition):
            stage = find_stage(position.stage)
            self.stack.replace(CubeScene(couch, seats, stage, position.state, self._key, position.stage))
            if position.stage and stage.key != position.stage:
                self.stack.push(missing_stage(couch, position.stage, stage))
        else:
            self.stack.replace(continued_game(couch, seats, self._mc, position, self._key))

    def paint(self, paint: Painter) -> None:
        paint.surface.blit(menu_backdrop())
