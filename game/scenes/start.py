"""Opens the window and makes what the screens share."""

from game.engine.app import App
from game.engine.audio import Audio
from game.engine.window import open_window
from game.paths import ASSETS, home
from game.scenes.couch import Couch
from game.storage.settings import Settings
from game.storage.store import Store


def open_couch(seed: int | None, windowed: bool) -> Couch:
    settings = Settings()
    screen = open_window("Couch Match", settings.fullscreen and not windowed)
    return Couch(App(screen, settings, Audio(ASSETS / "sounds", settings)), Store(home()), seed)
