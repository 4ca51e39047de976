"""Starts SDL and opens the window. The game always draws at SIZE, and SDL scales it."""

import os
import sys
import warnings
from functools import cache

import pygame
from pygame._sdl2 import controller

from game.engine import sdl
from game.paths import ASSETS

BLOCK = 16  # pixels in a cache line: SDL is up to five times as slow on rows that start or end inside one
SIZE = (1920, 1080)

_UNSEEN = ("dummy", "offscreen")
_HINTS = {
    "SDL_RENDER_SCALE_QUALITY": "linear",
    # pygame reads this name to decide whether a window scales by whole numbers only.
    "SDL_HINT_RENDER_SCALE_QUALITY": "1",
    # Without this, Windows draws a scaled desktop's programs small and stretches them.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # Nintendo pads by position, like the rest
    # Over Bluetooth a PlayStation pad rumbles only in its fuller mode. The PS5's hint follows this one.
    "SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": "1",
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",  # or a Steam Deck opens its own keyboard over the game's
}


def open_window(title: str, fullscreen: bool, *, joy_con_pair: bool = False) -> pygame.Surface:
    """Raises OSError where there is no screen to open it on."""
    hints = _HINTS | {"SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS": "1" if joy_con_pair else "0"}
    for name, value in hints.items():
        os.environ.setdefault(name, value)
    try:
        return _open(title, fullscreen)
    except pygame.error as error:
        raise OSError(f"Cannot open a window: {error}") from error


def start_vsync() -> None:
    """The window opens without vsync, since a demo keeps its own pace."""
    if pygame.display.get_driver() not in _UNSEEN:
        sdl.start_vsync(_window().id)


def vsync_rate() -> int:
    """The screen's refresh rate if the driver claims to wait for it, or else 0."""
    try:
        return pygame.display.get_current_refresh_rate() if pygame.display.is_vsync() else 0
    except pygame.error:  # the screen has just been unplugged
        return 0


def _open(title: str, fullscreen: bool) -> pygame.Surface:
    pygame.display.init()
    pygame.font.init()
    pygame.joystick.init()
    controller.init()
    pygame.display.set_caption(title)
    if pygame.display.get_driver() in _UNSEEN:  # scaling for nobody would double the cost of a frame
        if not os.environ.get("SDL_VIDEODRIVER"):
            print("couch-match: no desktop was found, so nothing is shown. Ctrl+C stops it.", file=sys.stderr)
        return pygame.display.get_surface() or pygame.display.set_mode(SIZE)
    pygame.display.set_icon(_icon())
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "no fast renderer")  # the software one will do
        screen = pygame.display.set_mode(SIZE, pygame.SCALED | pygame.RESIZABLE)
    pygame.mouse.set_visible(False)
    set_fullscreen(fullscreen)
    return screen


def _icon() -> pygame.Surface:
    return pygame.transform.smoothscale(pygame.image.load(ASSETS / "icon.png"), (256, 256))


@cache  # SDL keeps a bare pointer to this object, so it must never be collected
def _window() -> pygame.Window:
    with warnings.catch_warnings():
        # The only handle on a SCALED window, whose smallest size is otherwise SIZE itself.
        warnings.simplefilter("ignore", DeprecationWarning)
        return pygame.Window.from_display_module()


def set_fullscreen(fullscreen: bool) -> None:
    if pygame.display.get_driver() in _UNSEEN:
        return
    window = _window()
    window.minimum_size = (480, 270)
    if fullscreen:
        window.set_fullscreen(desktop=True)
        return
    window.set_windowed()
    desktop = pygame.display.get_desktop_sizes()[0]
    scale = min(1.0, 0.8 * desktop[0] / SIZE[0], 0.8 * desktop[1] / SIZE[1])
    window.size = (round(SIZE[0] * scale), round(SIZE[1] * scale))
    window.position = pygame.WINDOWPOS_CENTERED
