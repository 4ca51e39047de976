"""Makes what the screens share."""

import sys
import threading
from collections.abc import Sequence

from game.engine import memory
from game.engine.app import App
from game.engine.audio.mixer import Audio
from game.paths import ASSETS
from game.registration import Game
from game.shell.couch import Couch, GameScreens
from game.shell.dialogs.storage_notices import StorageNotices
from game.shell.lobby.pad_arrivals import PadArrivals
from game.shell.lobby.unknown_pads import UnknownPads
from game.shell.opening import Opening
from game.ui import menu

_LONGEST_WAIT = 0.0005  # seconds that a frame waits for another thread to let go of the interpreter


def _read_ahead(screens: Sequence[GameScreens]) -> None:
    for each in screens:
        each.read_ahead()


def _settle(couch: Couch, reader: threading.Thread) -> None:
    """Not during a game or with posters on show, whose pictures would never be given back."""
    if not reader.is_alive() and not any(each.holds_many_pictures for each in couch.screens):
        memory.settle()


def build_app(opening: Opening, games: Sequence[Game[GameScreens]], seed: int | None) -> Couch:
    screens = [game.screens() for game in games]
    memory.settle_code()
    memory.hand_back_large_blocks()
    settings = opening.settings
    app = App(opening.screen, settings, Audio(ASSETS / "sounds", settings))
    couch = Couch(app, opening.store, games, seed)
    menu.warm_up(settings)
    for each in screens:
        each.start(couch)
    sys.setswitchinterval(_LONGEST_WAIT)
    # This takes a second or two, and the title screen needs none of it.
    reader = threading.Thread(target=_read_ahead, args=(screens,), daemon=True)
    reader.start()
    arrivals = PadArrivals(couch)
    couch.on_new_pad = arrivals.welcome
    couch.each_frame += [
        lambda dt: _settle(couch, reader),
        arrivals.watch,
        StorageNotices(couch).tell,
        UnknownPads(couch).update,
    ]
    return couch
