"""Makes what the screens share."""

from collections.abc import Sequence

from game import background
from game.engine.app import App
from game.engine.audio.mixer import Audio
from game.paths import ASSETS
from game.registration import Game
from game.shell.couch import Couch, GameScreens
from game.shell.dialogs.storage_notices import StorageNotices
from game.shell.garbage import Garbage
from game.shell.loading import Loading
from game.shell.lobby.unknown_pads import UnknownPads
from game.shell.narrator import Narrator
from game.shell.opening import Opening
from game.shell.phones.start import UnusedPort, while_phones_are_on
from game.shell.screen_choice import WindowWatch


def build_app(opening: Opening, games: Sequence[Game[GameScreens]], seed: int | None) -> Couch:
    settings = opening.settings
    app = App(opening.screen, settings, Audio(ASSETS / "sounds", settings))
    couch = Couch(app, opening.store, games, seed)
    app.hud = Narrator(couch)
    background.put_frames_first()
    loading = Loading(couch)
    couch.start_games = loading.start_games
    couch.title_menus = loading.start_menus
    couch.open_grown_ups = loading.open_grown_ups
    storage, window = StorageNotices(couch), WindowWatch(couch)
    couch.each_frame += [
        loading.update,
        Garbage().collect_now_and_then,
        UnusedPort(couch).watch,
        while_phones_are_on(couch),
        storage.tell,
        storage.retry_saves,
        UnknownPads(couch).update,
        window.take_keys,
        window.follow_displays,
    ]
    return couch
