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
    # An input method shows its own candidates, and the letters that are not yet a word.
    "SDL_IME_SHOW_UI": "1",
    "SDL_IME_INTERNAL_EDITING": "1",
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",  # or a Steam Deck opens its own keyboard over the game's
}


def open_window(
    title: str, fullscreen: bool, *, display: str = "", joy_con_pair: bool = False
) -> pygame.Surface:
    """With no such display it opens where the mouse is. Raises OSError where there is no screen."""
    hints = _HINTS | {"SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS": "1" if joy_con_pair else "0"}
    for name, value in hints.items():
        os.environ.setdefault(name, value)
    try:
        return _open(title, fullscreen, display)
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


def _open(title: str, fullscreen: bool, display: str) -> pygame.Surface:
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
        if sys.platform == "darwin":  # or a Retina screen is given a quarter of its pixels
            screen = high_dpi_screen(title)
        else:
            screen = pygame.display.set_mode(SIZE, pygame.SCALED | pygame.RESIZABLE)
    pygame.mouse.set_visible(False)
    place_window(fullscreen, display)
    return screen


def _icon() -> pygame.Surface:
    return pygame.transform.smoothscale(pygame.image.load(ASSETS / "icon.png"), (256, 256))


@cache  # SDL keeps a bare pointer to this object, so it must never be collected
def _window() -> pygame.Window:
    with warnings.catch_warnings():
        # The only handle on a SCALED window, whose smallest size is otherwise SIZE itself.
        warnings.simplefilter("ignore", DeprecationWarning)
        return pygame.Window.from_display_module()


def high_dpi_screen(title: str) -> pygame.Surface:
    sdl.give_pygame_a_high_dpi_window(title, pygame.WINDOWPOS_CENTERED, SIZE)
    # With RESIZABLE, pygame would crash in resizing a surface that it has yet to make.
    screen = pygame.display.set_mode(SIZE, pygame.SCALED)
    _window().resizable = True
    return screen


def displays() -> list[str]:
    """Names each screen. Those that the system calls the same are numbered."""
    names = [sdl.display_name(index) or "Screen" for index in range(pygame.display.get_num_displays())]
    alike = (names[:index].count(name) for index, name in enumerate(names))
    return [f"{name} ({count + 1})" if count else name for name, count in zip(names, alike, strict=True)]


def current_display() -> str:
    return displays()[sdl.display_of(_window().id)]


def is_fullscreen() -> bool:
    return pygame.display.is_fullscreen()


def place_window(fullscreen: bool, display: str = "") -> None:
    """With no such display, it stays on the one that it is on."""
    if pygame.display.get_driver() in _UNSEEN:
        return
    window, names = _window(), displays()
    index = names.index(display if display in names else current_display())
    desktop = pygame.display.get_desktop_sizes()[index]
    scale = min(1.0, 0.8 * desktop[0] / SIZE[0], 0.8 * desktop[1] / SIZE[1])
    window.minimum_size = (480, 270)
    window.set_windowed()  # a full screen cannot be moved
    window.size = (round(SIZE[0] * scale), round(SIZE[1] * scale))
    window.position = (pygame.WINDOWPOS_CENTERED | index,) * 2
    if fullscreen:
        window.set_fullscreen(desktop=True)


def show_candidates_at(line: pygame.Rect) -> None:
    """An input method puts its list beside this place, which SDL wants in the window's own units."""
    if pygame.display.get_driver() not in _UNSEEN:
        shown = pygame.Rect((0, 0), SIZE).fit((0, 0), _window().size)
        scale = shown.width / SIZE[0]
        corner, size = pygame.Vector2(line.topleft) * scale + shown.topleft, pygame.Vector2(line.size) * scale
        pygame.key.set_text_input_rect(pygame.Rect(corner, size))
