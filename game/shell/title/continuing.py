"""From a saved game back to its scene, once its players have picked up their pads."""

from game.offers.heading import Heading
from game.party.players import Member
from game.party.saved_games import Position, SavedGame
from game.party.saved_players import member_of, seat_saved_players
from game.shell.couch import Couch
from game.shell.dialogs.ask_for_phones import AskForPhones
from game.shell.lobby.lobby import Lobby
from game.shell.menus.choose import Choose
from game.shell.seated import SeatedScreen
from game.ui.painter import Painter


def continue_game(couch: Couch, key: str, game: SavedGame) -> None:
    """The screens that would have led to the game go under it, so that Back works as ever."""
    phones = [saved.phone for saved in game.people if saved.phone]
    couch.phones.expect(phones)
    joined = couch.party.people  # a new lobby empties the party
    couch.app.stack.reset(
        couch.screens[0], Lobby(couch), Choose(couch), _WaitingForPlayers(couch, key, game, joined)
    )
    if phones and not couch.phones.on:
        couch.app.stack.push(AskForPhones(couch))


class _WaitingForPlayers(SeatedScreen):
    """Waits under the "Who are you?" screen. It then lies under the game, in the place of its set-up."""

    def __init__(self, couch: Couch, key: str, game: SavedGame, joined: list[Member]) -> None:
        super().__init__(couch)
        self._key = key
        self._screens = couch.screens_of(couch.game_of(game.position))
        self._begun = False
        self._phones_were_on = couch.phones.on
        self._position = game.position
        self.seats = [member_of(sitter, self.party.family) for sitter in game.seats]
        self._mc = member_of(game.mc, self.party.family) if game.mc else None
        people = [member for member in (*self.seats, self._mc) if member and member.device]
        seat_saved_players(self.party, people, joined)
        self.party.mc = self._mc

    @property
    def position(self) -> Position | None:
        return None if self._begun else self._position

    def back_out(self) -> None:
        if not (self._begun or self._phones_were_on):
            self.couch.phones.switch_off()

    @property
    def heading(self) -> Heading:
        return Heading("One moment…", "⏳", says=())

    def update(self, dt: float) -> None:
        if self.couch.lost_devices:
            return
        for screen in self._screens.resume(self.couch, self.seats, self._mc, self._position, self._key):
            self.stack.push(screen)
        self._begun = True

    def resume(self) -> None:
        if self._begun:
            self.stack.replace(self._screens.setup(self.couch))

    def paint(self, paint: Painter) -> None:
        paint.backdrop()
