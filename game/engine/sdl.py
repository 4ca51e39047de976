"""The few calls of SDL's that pygame does not offer. Each has a harmless answer if SDL cannot be reached."""

import ctypes
import sys
from functools import cache

from pygame._sdl2 import controller

_HIDDEN, _HIGH_DPI, _METAL = 0x8, 0x2000, 0x20000000  # SDL_WindowFlags
_PG_SET_DEFAULT_WINDOW = 20  # its slot in pygame's _pygame.h


@cache
def _library() -> ctypes.CDLL | None:
    """The copy that pygame has loaded: Windows finds it by name, others through a module that links it."""
    try:
        library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else controller.__file__)
        library.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        library.SDL_GameControllerFromInstanceID.restype = ctypes.c_void_p
        library.SDL_GetWindowFromID.restype = library.SDL_GetRenderer.restype = ctypes.c_void_p
        library.SDL_CreateWindow.restype = ctypes.c_void_p
        library.SDL_GetDisplayName.restype = ctypes.c_char_p
    except (OSError, AttributeError):
        return None
    return library


def add_mapping(line: str) -> bool:
    library = _library()
    return library is not None and library.SDL_GameControllerAddMapping(line.encode(errors="replace")) >= 0


def controller_type(instance_id: int) -> int:
    """An open pad's SDL_GameControllerType, or 0. Only this call sees the real pad behind Steam Input's."""
    library = _library()
    if library is None:
        return 0
    pad = ctypes.c_void_p(library.SDL_GameControllerFromInstanceID(instance_id))
    return int(library.SDL_GameControllerGetType(pad))


def first_reading(instance_id: int, axis: int) -> float | None:
    """Where an axis stood in the joystick's first report, or None until that has come."""
    library, value = _library(), ctypes.c_int16()
    if library is None:
        return 0.0
    joystick = ctypes.c_void_p(library.SDL_JoystickFromInstanceID(instance_id))
    known = joystick and library.SDL_JoystickGetAxisInitialState(joystick, axis, ctypes.byref(value))
    return value.value / 32767 if known else None


def start_vsync(window_id: int) -> None:
    """pygame can ask for vsync only while opening a window."""
    if library := _library():
        window = ctypes.c_void_p(library.SDL_GetWindowFromID(window_id))
        library.SDL_RenderSetVSync(ctypes.c_void_p(library.SDL_GetRenderer(window)), 1)


def display_name(index: int) -> str:
    library = _library()
    return ((library and library.SDL_GetDisplayName(index)) or b"").decode(errors="replace")


def display_of(window_id: int) -> int:
    """Gives the index of the screen that holds most of the window."""
    library = _library()
    window = library and ctypes.c_void_p(library.SDL_GetWindowFromID(window_id))
    return max(0, library.SDL_GetWindowDisplayIndex(window)) if library else 0


def give_pygame_a_high_dpi_window(title: str, position: int, size: tuple[int, int]) -> None:
    """`set_mode` has no flag for high DPI, but keeps a window that it is given through pygame's C API."""
    if (library := _library()) is None:
        return
    # Unless it is for Metal, a Mac's window is for OpenGL, and pygame would throw that away.
    flags = _HIGH_DPI | _HIDDEN | (_METAL if sys.platform == "darwin" else 0)
    window = library.SDL_CreateWindow(title.encode(), position, position, *size, flags)
    load = ctypes.PYFUNCTYPE(ctypes.POINTER(ctypes.c_void_p), ctypes.c_char_p, ctypes.c_int)
    functions = load(("PyCapsule_Import", ctypes.pythonapi))(b"pygame.base._PYGAME_C_API", 0)
    ctypes.PYFUNCTYPE(None, ctypes.c_void_p)(functions[_PG_SET_DEFAULT_WINDOW])(window)


def key_character(scancode: int) -> str:
    """What is printed on the key in the user's own layout, if that is one Latin character."""
    library = _library()
    code = library.SDL_GetKeyFromScancode(scancode) if library else 0
    return chr(code) if 0x20 < code < 0x7F or 0xC0 <= code < 0x180 else ""
