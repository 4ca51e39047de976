"""The first frame: the title screen's logo, put up before the games' code has loaded."""

from dataclasses import dataclass

import pygame

from game.engine.window import open_window
from game.paths import home
from game.shell.title.logo import paint_logo
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.painter import Painter


@dataclass(frozen=True)
class Opening:
    store: Store
    settings: Settings
    screen: pygame.Surface


def show_opening(windowed: bool, read_only: bool = False) -> Opening:
    store = Store(home(), read_only=read_only)
    settings = Settings.load(store)
    fullscreen = settings.fullscreen and not windowed
    screen = open_window(
        "Couch Match", fullscreen, display=settings.display, joy_con_pair=settings.joy_con_pair
    )
    paint_logo(Painter(screen, settings), 0)
    pygame.event.pump()  # some desktops show no window until they have been answered
    pygame.display.flip()
    return Opening(store, settings, screen)
