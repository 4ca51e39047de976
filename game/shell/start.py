"""Makes what the screens share."""

import sys
import threading

from game.cubes.screens.stage_picker import StagePicker
from game.cubes.stages import built_in_stages
from game.engine import memory
from game.engine.app import App
from game.engine.audio.mixer import Audio
from game.match_game.library import built_in_editions
from game.match_game.screens.set_up.dropped_decks import Drops
from game.match_game.screens.studio import studio
from game.match_game.words import completions
from game.paths import ASSETS
from game.rules import judge
from game.shell.couch import Couch
from game.shell.dialogs.storage_notices import StorageNotices
from game.shell.lobby.pad_arrivals import PadArrivals
from game.shell.lobby.unknown_pads import UnknownPads
from game.shell.menus.attract import Attract
from game.shell.opening import Opening, show_opening
from game.shell.playing.play import PlayScene
from game.ui import menu

_HEAVY = (PlayScene, Attract, StagePicker)
_LONGEST_WAIT = 0.0005  # seconds that a frame waits for another thread to let go of the interpreter


def _read_ahead() -> None:
    built_in_stages()
    built_in_editions()
    judge.warm_up()
    completions.warm_up()


def _settle(couch: Couch, reader: threading.Thread) -> None:
    """Not during a game or with posters on show, whose pictures would never be given back."""
    if not reader.is_alive() and not any(isinstance(each, _HEAVY) for each in couch.app.stack):
        memory.settle()


def open_couch(seed: int | None, windowed: bool) -> Couch:
    return build_app(show_opening(windowed), seed)


def build_app(opening: Opening, seed: int | None) -> Couch:
    memory.settle_code()
    memory.hand_back_large_blocks()
    settings = opening.settings
    couch = Couch(App(opening.screen, settings, Audio(ASSETS / "sounds", settings)), opening.store, seed)
    menu.warm_up(settings)
    studio()  # in play, making it would take longer than a frame
    sys.setswitchinterval(_LONGEST_WAIT)
    # These take a second or two, and the title screen needs none of them.
    reader = threading.Thread(target=_read_ahead, daemon=True)
    reader.start()
    couch.each_frame.append(lambda dt: _settle(couch, reader))
    couch.library.reread()
    drops = Drops(couch)
    couch.app.on_drop = drops.take
    arrivals = PadArrivals(couch)
    couch.on_new_pad = arrivals.welcome
    couch.each_frame += [drops.update, arrivals.watch, StorageNotices(couch).tell]
    couch.each_frame.append(UnknownPads(couch).update)
    return couch
