"""Where the title leads. These screens load behind it, so it reaches them through `Couch.title_menus`."""

from game.engine.input.actions import Device
from game.party.saved_games import SavedGame
from game.shell.couch import Couch
from game.shell.lobby.lobby import Lobby
from game.shell.lobby.pad_arrivals import PadArrivals
from game.shell.sticker_book.screen import StickerBook
from game.shell.title.attract import Attract
from game.shell.title.continuing import continue_game


class Onward:
    def __init__(self, couch: Couch) -> None:
        self._couch = couch
        self._stack = couch.app.stack
        arrivals = PadArrivals(couch)  # it has work only beyond the title
        couch.takes_newcomer = arrivals.takes_newcomer
        couch.each_frame += [arrivals.watch, arrivals.let_in_missed]

    def open_lobby(self, joining: Device | None) -> None:
        self._stack.push(lobby := Lobby(self._couch))
        if joining:
            lobby.join(joining)

    def add_phones(self) -> None:
        self._stack.push(lobby := Lobby(self._couch))
        lobby.add_phones()

    def open_stickers(self) -> None:
        self._stack.push(StickerBook(self._couch))

    def show_games_off(self, turn: int) -> None:
        self._stack.push(Attract(self._couch, turn))

    def continue_game(self, key: str, game: SavedGame) -> None:
        continue_game(self._couch, key, game)
