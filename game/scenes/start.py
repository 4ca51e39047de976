"""Makes what the screens share."""

import sys
import threading

from game.content import completions
from game.content.stages import built_in_stages
from game.engine import memory
from game.engine.app import App
from game.engine.audio import Audio
from game.paths import ASSETS
from game.rules import judge
from game.scenes.attract import Attract
from game.scenes.couch import Couch
from game.scenes.cubes.stage_picker import StagePicker
from game.scenes.doorman import Doorman
from game.scenes.drops import Drops
from game.scenes.library import built_in_editions
from game.scenes.match_game.studio import studio
from game.scenes.mishaps import Mishaps
from game.scenes.opening import Opening, show_opening
from game.scenes.pad_watch import PadWatch
from game.scenes.play import PlayScene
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
    return furnish(show_opening(windowed), seed)


def furnish(opening: Opening, seed: int | None) -> Couch:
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
    doorman = Doorman(couch)
    couch.on_new_pad = doorman.welcome
    couch.each_frame += [drops.update, doorman.watch, Mishaps(couch).tell]
    couch.each_frame.append(PadWatch(couch).update)
    return couch
