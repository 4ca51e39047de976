"""Opens the window and makes what the screens share."""

import threading

from game.content import completions
from game.engine import memory
from game.engine.app import App
from game.engine.audio import Audio
from game.engine.window import open_window
from game.paths import ASSETS, home
from game.rules import judge
from game.scenes.couch import Couch
from game.scenes.doorman import Doorman
from game.scenes.drops import Drops
from game.scenes.library import built_in_editions
from game.scenes.mishaps import Mishaps
from game.scenes.pad_watch import PadWatch
from game.storage.settings import Settings
from game.storage.store import Store


def _read_word_lists() -> None:
    built_in_editions()
    judge.warm_up()
    completions.warm_up()
    memory.settle()


def open_couch(seed: int | None, windowed: bool) -> Couch:
    store = Store(home())
    settings = Settings.load(store)
    screen = open_window("Couch Match", settings.fullscreen and not windowed)
    # The word lists take a second to read, and nobody needs them before the first answer is written.
    threading.Thread(target=_read_word_lists, daemon=True).start()
    couch = Couch(App(screen, settings, Audio(ASSETS / "sounds", settings)), store, seed)
    couch.library.reread()
    drops = Drops(couch)
    couch.app.on_drop = drops.take
    doorman = Doorman(couch)
    couch.on_new_pad = doorman.welcome
    couch.each_frame += [drops.update, doorman.watch, Mishaps(couch).tell]
    couch.each_frame.append(PadWatch(couch).update)
    return couch
